"""allocate remembers which nodes have refused a gang's pods, also where the next pod would be welcome."""

from scheduler_core.analysis.traps.cluster import ClusterView
from scheduler_core.analysis.traps.phrases import named
from scheduler_core.analysis.traps.trap import Diagnosis, Trap
from scheduler_core.analysis.traps.wait import Wait
from scheduler_core.manifests.kinds import CONF_KEY
from scheduler_core.model import codes, fields
from scheduler_core.releases import Release
from scheduler_core.releases.contents import CAME
from scheduler_core.releases.switch import version_name
from scheduler_core.scheduler.conf.reader import parse_config
from scheduler_core.scheduler.framework.action import ERROR_CACHE
from scheduler_core.scheduler.policies import Policies
from scheduler_core.wording.phrases import plain_name

ARGUMENT = f"allocate:{ERROR_CACHE.name}"
_SINCE = version_name(CAME["argument", ARGUMENT])
_TURN_OFF = f"{ERROR_CACHE.name}: false in the arguments of allocate"


class ErrorCache(Trap):
    name = "predicate-error-cache"
    title = "The predicate error cache keeps a gang off nodes that would take it"
    issue = 3666

    def diagnose(self, wait: Wait) -> Diagnosis | None:
        if not (codes.GANG_WAITS.matches(wait.reason) and wait.reason.facts.get("heldByErrorCache")):
            return None
        text = "Volcano's predicate error cache does not ask a node again once it has refused one of the gang's pods."
        pod, nodes = next(
            (
                (reason.facts["pod"], group["nodes"])
                for reason in wait.reason.walk()
                if codes.NO_NODE_FITS.matches(reason)
                for group in reason.facts["groups"]
                if group["cause"] == codes.REFUSED_EARLIER.name
            ),
            ("", []),
        )
        would_take = f"{plain_name(pod)} would fit on {named('node', nodes[:3])}, and without" if nodes else "Without"
        text += f" {would_take} the cache the whole gang fits."
        return Diagnosis(self, text, f"Set {_TURN_OFF} (from {_SINCE}).", tuple(f"node/{name}" for name in nodes[:3]))

    def exposure(self, cluster: ClusterView, release: Release) -> Diagnosis | None:
        places_gangs = "allocate" in cluster.actions and cluster.plugin("gang", "enableJobReady")
        if not (places_gangs and _is_on(cluster, release)):
            return None
        predicates, gangs = cluster.plugin("predicates", "enablePredicate"), []
        if predicates and predicates["arguments"].get("predicate.PodTopologySpreadEnable", True):
            gangs.append("with a DoNotSchedule topology spread constraint")
        if not release.has("error-cache-by-role"):
            gangs.append("whose pods differ and name no task")
        if not gangs:
            return None
        text = (
            "allocate does not ask a node again once it has refused one of a gang's pods. "
            f"So a gang {', or one '.join(gangs)} can wait for ever on an empty cluster."
        )
        lead = f"Upgrade to {_SINCE} or later, and set" if release.contents.lacks("argument", ARGUMENT) else "Set"
        return Diagnosis(self, text, f"{lead} {_TURN_OFF}.")


def _is_on(cluster: ClusterView, release: Release) -> bool:
    configmap = cluster.state.recall(cluster.configuration.get("configmap") or "")
    if configmap is None:
        return True
    config, _ = parse_config(fields.config_data(cluster.state.object(configmap))[CONF_KEY], Policies.of(release))
    stated = (arguments for action, arguments in config.actions if action.name == "allocate")
    return config.rejected or bool(next(stated, {}).get(ERROR_CACHE.name, True))
