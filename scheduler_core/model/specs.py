"""The parts of manifests that scheduling reads and reasons quote. Reading has checked their shapes."""

from typing import Final, TypedDict

REQUIRED: Final = "requiredDuringSchedulingIgnoredDuringExecution"
PREFERRED: Final = "preferredDuringSchedulingIgnoredDuringExecution"


class Requirement(TypedDict, total=False):
    key: str
    operator: str
    values: list[str] | None


class LabelSelector(TypedDict, total=False):
    matchLabels: dict[str, str] | None
    matchExpressions: list[Requirement] | None


class NodeSelectorTerm(TypedDict, total=False):
    matchExpressions: list[Requirement] | None
    matchFields: list[Requirement] | None


class Taint(TypedDict, total=False):
    key: str
    value: str | None
    effect: str
    timeAdded: str


class Toleration(TypedDict, total=False):
    key: str
    operator: str
    value: str
    effect: str


class NodeSelector(TypedDict, total=False):
    nodeSelectorTerms: list[NodeSelectorTerm]


class NodePreference(TypedDict, total=False):
    weight: int
    preference: NodeSelectorTerm


class NodeAffinity(TypedDict, total=False):
    requiredDuringSchedulingIgnoredDuringExecution: NodeSelector
    preferredDuringSchedulingIgnoredDuringExecution: list[NodePreference]


class PodSelection(TypedDict, total=False):
    labelSelector: LabelSelector
    matchLabelKeys: list[str]
    mismatchLabelKeys: list[str]
    topologyKey: str


class PodAffinityTerm(PodSelection, total=False):
    namespaces: list[str]
    namespaceSelector: LabelSelector


class PodPreference(TypedDict, total=False):
    weight: int
    podAffinityTerm: PodAffinityTerm


class PodAffinity(TypedDict, total=False):
    requiredDuringSchedulingIgnoredDuringExecution: list[PodAffinityTerm]
    preferredDuringSchedulingIgnoredDuringExecution: list[PodPreference]


class Affinity(TypedDict, total=False):
    nodeAffinity: NodeAffinity
    podAffinity: PodAffinity
    podAntiAffinity: PodAffinity


class SpreadConstraint(PodSelection, total=False):
    maxSkew: int
    minDomains: int
    whenUnsatisfiable: str
    nodeAffinityPolicy: str
    nodeTaintsPolicy: str


class ContainerPort(TypedDict, total=False):
    hostPort: int
    hostIP: str
    protocol: str


class ContainerResources(TypedDict, total=False):
    requests: dict[str, str | float]
    limits: dict[str, str | float]


class Container(TypedDict, total=False):
    image: str
    ports: list[ContainerPort]
    resources: ContainerResources
    restartPolicy: str


class PodSpec(TypedDict, total=False):
    """What decides where a pod may go."""

    containers: list[Container]
    initContainers: list[Container]
    nodeSelector: dict[str, str]
    affinity: Affinity
    tolerations: list[Toleration]
    topologySpreadConstraints: list[SpreadConstraint]
    hostNetwork: bool


class NodeGroupTerms(TypedDict, total=False):
    requiredDuringSchedulingIgnoredDuringExecution: list[str]
    preferredDuringSchedulingIgnoredDuringExecution: list[str]


class QueueAffinity(TypedDict, total=False):
    nodeGroupAffinity: NodeGroupTerms
    nodeGroupAntiAffinity: NodeGroupTerms


class NetworkTopology(TypedDict, total=False):
    mode: str
    highestTierAllowed: int
    highestTierName: str


class SubGroupPolicy(TypedDict, total=False):
    name: str
    subGroupSize: int
    minSubGroups: int
    labelSelector: LabelSelector
    matchLabelKeys: list[str]
    networkTopology: NetworkTopology


class MemberSelector(TypedDict, total=False):
    exactMatch: dict[str, str]
    regexMatch: dict[str, str]
    labelMatch: LabelSelector


class HyperNodeMember(TypedDict, total=False):
    type: str
    selector: MemberSelector


class HyperNodeSpec(TypedDict, total=False):
    tier: int
    tierName: str
    members: list[HyperNodeMember]
