"""The words of Kubernetes, Volcano, the operators and the GPU vendors. In a key or a message, any other is masked."""

import re

_VOCABULARY = """
    a affinity agent all allocated allocation allowed alpha amd an ancestor and annotation another anti any app apps
    arch are ascend assigned assumed at attach autoscaler available back backoff batch be because been beta bind binding
    boot bound burst but by can cannot capability capable capacity claim claims class closed cluster code complete
    completed completion component compute condition config conflict constraints container containers control controller
    cooldown cores cost count cpu crash create created creating criteria cuda deadline default deferred deleted deletion
    deployment deserved device did didn disabled disk disruption do does domain down driver due eligible enough enqueue
    ephemeral err error every evict evicted evicting exceed exceeded exclude exclusive existing exists exit failed
    failure family feature find fit flow for found framework free gang gate gated gates gb gi gpu gpumem gputype group
    had has hash have helpful hierarchy highest hostname huawei hugepages hypernode hypernodes id ids image immediate in
    incoming index infeasible initialized initializing inqueue inspect instance insufficient invalid io is its jdb job
    jobset killed kubeflow kubelet kubernetes kueue label leaderworkerset level limit limits loop machine major managed
    many master match max member memory met metadata mi mig min minimum minor mirror missing mode multikueue must name
    namespace network never new no node nodegroup nodes normal not nouse npu numa number nvidia of off offline on once
    one only oom or order origin os out oversubscription overused parent part partition pending percentage persistent
    persistentvolume persistentvolumeclaim pid pipelined plane playground pod podgroup pods policy ports possibly
    preempt preemptable preempted preemption present pressure priority product progressing provision provisioner pull
    qos queue quota ray reached ready real reason reclaim region register released releasing replica replicas
    replicatedjob requested requests required resize resource resources restarting restriction retry revision revocable
    role rules run running s safe satisfied satisfy scale schedulable schedule scheduled scheduler scheduling scoring
    selected selector service set shared sigs size sla spark sparkoperator spec spread start started state statefulset
    status step stop storage storageclass strategy succeeded success successfully sufficient suspended t taint taints
    takes target task tasks template terminating that the this tier time to tolerate too topology total trainer training
    trainjob type uid unavailable unbound unhealthy unknown unreachable unschedulable untolerated use used version vgpu
    victims volcano volume volumes waiting warning was weight weights were will with worker yet zone
"""
_WORDS = frozenset(_VOCABULARY.split())
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d{5,}|[^\x00-\x7f]")


def is_standard(text: str) -> bool:
    """Whether it is made of those words alone, in CamelCase or not, and of short numbers."""
    return all(word.lower() in _WORDS for word in _WORD.findall(text))
