"""Autoscaled node pools for tests."""

from tests.support import objects as make

NO_ENQUEUE = make.conf("allocate, backfill", ["priority", "gang"], ["predicates", "nodeorder"])


def pool(name="p", count=0, least=None, greatest=10, boot=60, notes=None, **node):
    stated = {"count": count, "min-count": least, "max-count": greatest, "boot-takes": boot and f"{boot}s"}
    made = make.node(name, **node)
    annotations = {f"playground/{key}": str(value) for key, value in stated.items() if value is not None}
    made["metadata"]["annotations"] = made["metadata"].get("annotations", {}) | annotations | (notes or {})
    return made


def node_changes(result):
    """When each node came and went, in seconds."""
    spans = {}
    for change in result.played.changes:
        if change.kind == "node" and (change.state == "Gone" or change.name not in spans):
            spans.setdefault(change.name, []).append(change.at / 1000)
    return spans
