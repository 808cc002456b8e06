"""Claims, volumes and StorageClasses in a line each."""

from tests.support.objects import manifest, node

ZONE, HOSTNAME = "topology.kubernetes.io/zone", "kubernetes.io/hostname"
NO_PROVISIONER = "kubernetes.io/no-provisioner"
ZONES = (node("big", cpu=32, labels={ZONE: "a"}), node("small", cpu=4, labels={ZONE: "b"}))


def volume(name, size=10, zone=None, on=None, mode="ReadWriteOnce", labels=None, at=0, **spec):
    spec |= {"capacity": {"storage": f"{size}Gi"}, "accessModes": [mode]}
    if zone or on:
        rule = {"key": ZONE if zone else HOSTNAME, "operator": "In", "values": [zone or on]}
        spec["nodeAffinity"] = {"required": {"nodeSelectorTerms": [{"matchExpressions": [rule]}]}}
    return manifest("v1", "PersistentVolume", name, at, labels, spec=spec)


def claim_spec(of_class=None, size=10, mode="ReadWriteOnce", **spec):
    named = {} if of_class is None else {"storageClassName": of_class}
    return {"accessModes": [mode], "resources": {"requests": {"storage": f"{size}Gi"}}, **named, **spec}


def claim(name, of_class=None, at=0, namespace=None, **spec):
    return manifest("v1", "PersistentVolumeClaim", name, at, namespace=namespace, spec=claim_spec(of_class, **spec))


def storage_class(name, provisioner="disk.example.com", waits=True, zones=None, annotations=None, at=0):
    body = {"provisioner": provisioner, "volumeBindingMode": "WaitForFirstConsumer" if waits else "Immediate"}
    if zones:
        body["allowedTopologies"] = [{"matchLabelExpressions": [{"key": ZONE, "values": zones}]}]
    return manifest("storage.k8s.io/v1", "StorageClass", name, at, annotations=annotations, **body)


def mounts(*claims):
    return [{"name": name, "persistentVolumeClaim": {"claimName": name}} for name in claims]


def ephemeral(of_class):
    return [{"name": "scratch", "ephemeral": {"volumeClaimTemplate": {"spec": claim_spec(of_class)}}}]


def dumped(document, phase=None, says=None, created="2026-01-01T00:00:00Z"):
    metadata = document["metadata"] | {"uid": f"uid-{document['metadata']['name']}", "creationTimestamp": created}
    status = document.get("status", {}) | ({"phase": phase} if phase else {})
    if says:
        status["conditions"] = [{"type": "PodScheduled", "status": "False", "message": says}]
    return document | {"metadata": metadata} | ({"status": status} if status else {})
