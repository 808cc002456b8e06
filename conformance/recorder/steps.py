"""Creates a scenario's objects and takes its steps, with the stand-ins that answer to them."""

import time
from contextlib import suppress

from conformance.facts import Object
from conformance.recorder.api import Refused, path_of
from conformance.recorder.background import Background
from conformance.recorder.cluster import Cluster
from conformance.recorder.kubectl import Kubectl
from conformance.recorder.kubelet import Kubelet
from conformance.recorder.machines import Machines, as_registered, ready, with_ready

_FOR_NODES = ("fail", "recover", "cordon", "drain")


class Steps:
    def __init__(self, cluster: Cluster, background: Background) -> None:
        self._cluster, self._api = cluster, cluster.api
        self._kubectl = Kubectl(cluster.api, background)
        self._machines = Machines(cluster.api, background)
        self._kubelet = Kubelet(cluster.api, background, self._machines)
        self._namespaces = {"default"}
        self._nodes: set[str] = set()
        background.watch("pod", self._kubelet.observe)

    def apply(self, item: Object) -> None:
        name, namespace = item["metadata"].get("name"), item["metadata"].get("namespace", "default")
        if namespace not in self._namespaces:
            self._namespaces.add(namespace)
            with suppress(Refused):  # the scenario or Kubernetes has made it
                self._api.create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}})
        if item["kind"] == "Node":
            self._apply_node(as_registered(item))
            return
        self._kubectl.apply(item)
        if item["kind"] == "Queue":  # admission refuses jobs and child queues until the controller has opened it
            self._cluster.processes.wait_for(f"the state of queue {name}", lambda: self._api.has_state(name), 30)
            time.sleep(0.2)

    def take(self, step: Object) -> None:
        verb = next(verb for verb in ("delete", "patch", "exit", "target", *_FOR_NODES) if verb in step)
        if verb in _FOR_NODES:
            self._take_for_nodes(verb, step)
            return
        kind, *within, name = step[verb].split("/")
        namespace = within[0] if within else step.get("namespace", "default")
        api, path = self._api, path_of(kind, name, namespace)
        if verb == "delete":
            api.call("DELETE", path, _delete_options(step))
            if kind == "node":
                self._machines.remove(name)
        elif verb == "patch":
            api.call("PATCH", path, step["with"])
            if kind == "node" and "status" in step["with"]:
                self._state_node(name, with_ready(step["with"]["status"]))
            elif "status" in step["with"]:
                with suppress(Refused):  # without a status subresource, the first patch has set it
                    api.call("PATCH", f"{path}/status", {"status": step["with"]["status"]})
        elif verb == "exit":
            self._kubelet.exit(api.call("GET", path), step["code"])
        else:
            api.create(_command(step["command"], api.call("GET", path), namespace))

    def _apply_node(self, node: Object) -> None:
        name = node["metadata"]["name"]
        self._kubectl.apply(node)
        if name in self._nodes:
            self._state_node(name, node["status"])
        else:
            self._nodes.add(name)
            self._machines.stated(name, node["status"])

    def _state_node(self, name: str, status: Object) -> None:
        self._api.call("PATCH", f"{path_of('node', name)}/status", {"status": status})
        self._machines.stated(name, status)
        if ready(status) == "True":
            self._kubelet.resume(name)

    def _take_for_nodes(self, verb: str, step: Object) -> None:
        if "selector" in step:
            nodes = self._api.all("node", step["selector"])
        else:
            nodes = [self._api.call("GET", path_of("node", step[verb].partition("/")[2]))]
        if verb == "drain":
            self._kubectl.drain(nodes)
            return
        for node in nodes:
            if verb == "cordon":
                self._kubectl.cordon(node)
            elif verb == "recover":
                if self._machines.has_failed(node["metadata"]["name"]):
                    self._kubelet.reboot(node["metadata"]["name"])
                self._machines.recover(node)
                self._kubectl.cordon(node, unschedulable=False)
                self._kubelet.resume(node["metadata"]["name"])
            elif "devices" in step:
                self._machines.lose_devices(node, step["devices"])
            else:
                self._machines.fail(node)


def _delete_options(step: Object) -> Object:
    """As kubectl sends them: a Kubernetes Job would otherwise orphan its pods."""
    return {"propagationPolicy": "Background"} | ({"gracePeriodSeconds": 0} if step.get("force") else {})


def _command(action: str, target: Object, namespace: str) -> Object:
    name, uid = target["metadata"]["name"], target["metadata"]["uid"]
    return {
        "apiVersion": "bus.volcano.sh/v1alpha1",
        "kind": "Command",
        "metadata": {"generateName": f"{name}-", "namespace": namespace},
        "action": action,
        "target": {"apiVersion": target["apiVersion"], "kind": target["kind"], "name": name, "uid": uid},
    }
