"""The file that points a client at a run."""

from typing import NamedTuple

from scheduler_core.manifests.yaml.writing import dump_yaml
from scheduler_core.model.durations import format_duration

OVER_TLS_ONLY = (
    "kubectl and k9s send a token only over HTTPS, which this instance does not use. "
    "`volcano-playground kubeconfig -f LINK` serves the run to them from your own machine."
)


class Kubeconfig(NamedTuple):
    name: str
    server: str
    token: str = ""

    @property
    def token_stays_behind(self) -> bool:
        return bool(self.token) and not self.server.startswith("https://")

    def text(self) -> str:
        name = self.name
        return f"# {OVER_TLS_ONLY}\n" * self.token_stays_behind + dump_yaml(
            {
                "apiVersion": "v1",
                "kind": "Config",
                "clusters": [{"name": name, "cluster": {"server": self.server}}],
                # Over HTTPS kubectl prompts for a password if a user has no credential, unless the user has a name.
                "users": [{"name": name, "user": {"token": self.token} if self.token else {"username": "viewer"}}],
                "contexts": [{"name": name, "context": {"cluster": name, "user": name, "namespace": "default"}}],
                "current-context": name,
            }
        )


def context_name(run: str, at: int) -> str:
    """Enough of the run's id to tell two apart, and too little for a prompt or a screenshot to give its link away."""
    return f"playground-{run[:4].lower()}-{format_duration(at)}"
