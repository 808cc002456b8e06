"""The user's own kubectl. What it says on standard error is shown as it comes, since that may be a login code."""

import shutil
import subprocess
from dataclasses import dataclass, replace
from typing import Self

from playground.cli.errors import CommandError
from scheduler_core.model.durations import SECOND, format_duration

DEFAULT_TIMEOUT = 300 * SECOND  # long enough to log in


@dataclass(frozen=True)
class Kubectl:
    timeout: int = DEFAULT_TIMEOUT  # of each call
    kubeconfig: str | None = None
    context: str | None = None

    def in_one_context(self) -> Self:
        """Names the current one from now on, as another terminal may switch it. Inside a pod there is none."""
        return replace(
            self, context=self.context or self.run("config", "current-context", quiet=True).stdout.decode().strip()
        )

    def run(self, *arguments: str, quiet: bool = False) -> subprocess.CompletedProcess[bytes]:
        command = self._command(arguments)
        errors = subprocess.DEVNULL if quiet else None
        try:
            return subprocess.run(command, stdout=subprocess.PIPE, stderr=errors, timeout=self.timeout / SECOND)
        except subprocess.TimeoutExpired:
            waited = format_duration(self.timeout)
            message = f"`kubectl {' '.join(arguments)}` did not finish in {waited}; --request-timeout gives it longer"
            raise CommandError(message) from None

    def start(self, *arguments: str, quiet: bool = False) -> subprocess.Popen[bytes]:
        """For output that is read as it comes. The caller keeps the time."""
        errors = subprocess.DEVNULL if quiet else None
        return subprocess.Popen(self._command(arguments), stdout=subprocess.PIPE, stderr=errors)

    def _command(self, arguments: tuple[str, ...]) -> list[str]:
        program = shutil.which("kubectl")
        if not program:
            raise CommandError(f"kubectl is not on the PATH, and is needed for `kubectl {arguments[0]}`")
        chosen = {"kubeconfig": self.kubeconfig, "context": self.context}
        return [program, *(f"--{name}={value}" for name, value in chosen.items() if value), *arguments]
