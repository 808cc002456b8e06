"""Volcano's own Deployments and Helm values."""

from tests.support import objects as make


def program(*args, image="scheduler", name=None):
    container = {"name": "main", "image": f"volcanosh/vc-{image}:v1.15.1", "args": list(args)}
    template = {"metadata": {"labels": {"app": image}}, "spec": {"containers": [container]}}
    spec = {"selector": {"matchLabels": {"app": image}}, "template": template}
    return make.manifest("apps/v1", "Deployment", name or f"volcano-{image}", namespace="volcano-system", spec=spec)


def values(**custom):
    return {"custom": custom}
