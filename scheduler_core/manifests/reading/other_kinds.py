"""Objects that take no part in a run. Few kinds are known to be harmless; any other is named as not understood."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any

from scheduler_core.manifests.kinds import KINDS, kind_of
from scheduler_core.manifests.reading.entries import Entry
from scheduler_core.manifests.reading.not_read import digest_of, of_object
from scheduler_core.manifests.scenario import NotRead
from scheduler_core.manifests.schema.catalogue import SCENARIO_API
from scheduler_core.manifests.schema.unsimulated import ADMISSION_CONF
from scheduler_core.manifests.spelling import nearest
from scheduler_core.model.objects import dig
from scheduler_core.model.problems import Problem

# By API group. They make no pod, change none, hold none back and change no node.
_HARMLESS = {
    "": "ConfigMap Secret ServiceAccount Endpoints ComponentStatus PodTemplate Config",
    "apps": "ControllerRevision",
    "extensions": "Ingress NetworkPolicy",
    "apiextensions.k8s.io": "CustomResourceDefinition",
    "apiregistration.k8s.io": "APIService",
    "certificates.k8s.io": "CertificateSigningRequest ClusterTrustBundle",
    "coordination.k8s.io": "Lease",
    "discovery.k8s.io": "EndpointSlice",
    "metrics.k8s.io": "NodeMetrics PodMetrics",
    "networking.k8s.io": "Ingress IngressClass NetworkPolicy IPAddress ServiceCIDR",
    "rbac.authorization.k8s.io": "Role RoleBinding ClusterRole ClusterRoleBinding",
    "gateway.networking.k8s.io": "HTTPRoute GRPCRoute TLSRoute TCPRoute UDPRoute ReferenceGrant",
    "argoproj.io": "AppProject",
    "bitnami.com": "SealedSecret",
    "cert-manager.io": "Certificate CertificateRequest Issuer ClusterIssuer",
    "cilium.io": "CiliumNetworkPolicy CiliumClusterwideNetworkPolicy CiliumEndpoint CiliumIdentity",
    "external-secrets.io": "ExternalSecret ClusterExternalSecret SecretStore ClusterSecretStore",
    "grafana.integreatly.org": "GrafanaDashboard GrafanaDatasource GrafanaFolder",
    "monitoring.coreos.com": "ServiceMonitor PodMonitor Probe PrometheusRule ScrapeConfig AlertmanagerConfig",
    "networking.istio.io": "VirtualService DestinationRule ServiceEntry Gateway",
    "notification.toolkit.fluxcd.io": "Alert Provider Receiver",
    "route.openshift.io": "Route",
    "security.istio.io": "AuthorizationPolicy PeerAuthentication RequestAuthentication",
    "source.toolkit.fluxcd.io": "HelmRepository",
}
# A pod or a claim that depends on one of these has a warning of its own.
_OF_CLAIMS = {
    "storage.k8s.io": "CSINode CSIDriver CSIStorageCapacity VolumeAttachment VolumeAttributesClass",
    "snapshot.storage.k8s.io": "VolumeSnapshot VolumeSnapshotClass VolumeSnapshotContent",
    "resource.k8s.io": "DeviceClass ResourceClaim ResourceClaimTemplate ResourceSlice",
}
_VOLCANOS_ADMISSION = re.compile(
    r"volcano-admission-service-[a-z]+-(?:mutate|validate)|volcano-[a-z]+-mutation-(?:policy|binding)"
    r"|(?:hypernode|jobflow|job|podgroup|pod|queue)-validation-policy(?:-binding)?"
)
# ConfigMaps that set up another scheduler, a device plugin or an autoscaler.
_SETTINGS_NAME = re.compile(r"(?!.*dashboard).*(?:scheduler|kueue|autoscaler|device|time-slicing|mig-parted)")
_RESOURCE_GROUPS = re.compile(r"^resourceGroups *:", re.MULTILINE)
_NEAR_OURS = re.compile(r"^[^.]*$|vol|schedul|batch|kubeflow|ray|spark", re.IGNORECASE)

_NO_EFFECT = "left out, as they do not affect scheduling"
_ONLY_TO_CLAIMS = "left out, as they matter only to pods with claims"
_VOLCANO_ITSELF = "not run, as they are Volcano itself"


class OtherKinds:
    def __init__(self) -> None:
        self._doubted: list[tuple[str, str, Entry]] = []
        self._harmless: dict[str, list[Any]] = {}  # by name
        self._left_out: dict[str, Counter[str]] = {}

    def add(self, entry: Entry) -> None:
        if why := _why_harmless(entry):
            self._count(why, entry)
            if not entry.is_dumped:
                self._harmless.setdefault(entry.field("metadata", "name"), []).append(entry.body)
        else:
            self._doubted.append((*_doubt(entry), entry))

    def add_component(self, entry: Entry, is_step: bool) -> None:
        if is_step:
            self._doubted.append(("not-understood", "a change to Volcano in mid-run is not simulated", entry))
        else:
            self._count(_VOLCANO_ITSELF, entry)

    def not_read(self) -> Iterator[NotRead]:
        """A ConfigMap or a Secret that such an object names, as for its values, counts as a part of it."""
        digest = cache(lambda name: digest_of(self._harmless.get(name)))
        for code, message, entry in self._doubted:
            named = [digest(name) for name in sorted(set(_names_in(entry.body.get("spec"))))]
            yield of_object(code, message, entry, content=(entry.body, named))

    def notes(self) -> Iterator[Problem]:
        for why, counts in self._left_out.items():
            listed = ", ".join(f"{count:,} {kind}" for kind, count in sorted(counts.items()))
            yield Problem("note", "ignored-kinds", f"{why}: {listed}")

    def _count(self, why: str, entry: Entry) -> None:
        self._left_out.setdefault(why, Counter())[entry.field("kind")] += 1


def _why_harmless(entry: Entry) -> str | None:
    group, kind, name = entry.group, entry.field("kind"), entry.field("metadata", "name")
    if kind == "ConfigMap" and (
        _SETTINGS_NAME.match(name) or _RESOURCE_GROUPS.search(entry.field("data", ADMISSION_CONF))
    ):
        return None
    if kind in _HARMLESS.get(group, "").split():
        return _NO_EFFECT
    if kind in _OF_CLAIMS.get(group, "").split():  # but such a DeviceClass also serves plain requests
        return _ONLY_TO_CLAIMS if dig(entry.body, "spec", "extendedResourceName") is None else None
    return _VOLCANO_ITSELF if group == "admissionregistration.k8s.io" and _VOLCANOS_ADMISSION.fullmatch(name) else None


def _doubt(entry: Entry) -> tuple[str, str]:
    """A warning's code and message."""
    api_version, api_kind, dumped = entry.field("apiVersion")[:100], entry.field("kind")[:60], entry.is_dumped
    meant = [kind for kind in KINDS.values() if kind.api_kind.lower() == api_kind.lower() and not entry.kind]
    only_case_differs = any(kind_of(api_version, kind.api_kind) for kind in meant)
    what = f"{api_kind} of {entry.group[:100]}" if entry.group else f"{api_kind} {entry.field('metadata', 'name')[:80]}"
    if api_kind.lower() == "scenario" or api_version.startswith("playground"):
        return "unknown-kind", f"this has no effect; did you mean kind Scenario of {SCENARIO_API}?"
    if meant and (only_case_differs or (not dumped and _NEAR_OURS.search(api_version))):
        choices = " or ".join(f"{kind.api_kind} of {kind.api_version}" for kind in meant)
        return "unknown-kind", f"{api_kind} of {api_version} is not simulated; did you mean {choices}?"
    if dumped:
        return "not-understood-in-dump", f"{what} is not understood; the dump shows only what it has done so far"
    if entry.group == "kustomize.config.k8s.io":
        return (
            "not-read",
            "this kustomization is not applied; give its folder to -k, or what kubectl makes of it",
        )
    if api_kind == "ScheduledSparkApplication" or _holds_pods(entry.body):
        return "unknown-workload", f"{api_kind} is not simulated, so its pods are not made"
    same_api = tuple(kind.api_kind for kind in KINDS.values() if kind.api_version == api_version)
    if not entry.kind and (close := nearest(api_kind, same_api, 0.75)):
        return "unknown-kind", f"{api_kind} is not a known kind; did you mean {close}?"
    return "not-understood", f"{what.strip()} is not understood, and may affect scheduling"


def _holds_pods(value: Any) -> bool:
    if isinstance(value, dict):
        return isinstance(value.get("containers"), list) or any(map(_holds_pods, value.values()))
    return isinstance(value, list) and any(map(_holds_pods, value))


def _names_in(value: Any) -> Iterator[str]:
    if isinstance(name := dig(value, "name"), str):
        yield name
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _names_in(item)
