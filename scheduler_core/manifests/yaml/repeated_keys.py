"""Repeated keys in the scheduler's configuration. kubectl refuses them in a manifest, but Volcano's parser does not."""

import yaml

_LONGEST = 100_000  # characters; the parser that is used here is slow
_ADDING_UP = "arguments"  # Volcano decodes a second mapping into the first


def without_repeated_keys(text: str) -> str:
    """The same text if no key is repeated. Otherwise it is written anew, with the last value of each."""
    try:
        root = yaml.compose(text, yaml.SafeLoader) if len(text) <= _LONGEST else None
        return str(yaml.serialize(root, allow_unicode=True)) if root and _drop_earlier(root, set()) else text
    except (yaml.YAMLError, RecursionError):
        return text


def _drop_earlier(node: yaml.Node, seen: set[int]) -> bool:
    if isinstance(node, yaml.ScalarNode) or id(node) in seen:
        return False
    seen.add(id(node))
    if isinstance(node, yaml.SequenceNode):
        return sum(_drop_earlier(item, seen) for item in node.value) > 0
    entries: dict[object, tuple[yaml.Node, yaml.Node]] = {}
    for key, value in node.value:
        name = key.value if isinstance(key, yaml.ScalarNode) and key.value != "<<" else id(key)
        earlier = entries[name][1] if name in entries else None
        if name == _ADDING_UP and isinstance(earlier, yaml.MappingNode) and isinstance(value, yaml.MappingNode):
            value = yaml.MappingNode(value.tag, [*earlier.value, *value.value])
        entries[name] = key, value
    dropped, node.value = len(node.value) - len(entries), list(entries.values())
    return dropped + sum(_drop_earlier(value, seen) for _, value in node.value) > 0
