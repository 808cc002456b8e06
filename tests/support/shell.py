"""A real shell, in which kubectl, kind and helm only note how they were called."""

import os
import subprocess
from typing import NamedTuple

# Fields end in NUL, and calls in a record separator. A call fails if its words match the pattern in $FAILING.
_MOCK = r"""#!/bin/sh
{ printf '%s\0' "${0##*/}" "$@"; case "$*" in *"-f -") cat ;; esac; printf '\036'; } >>"$CALLS"
case "${0##*/} $*" in
  $FAILING) exit 1 ;;
  "kind create "*) echo "made for $4" >"$6" ;;
esac
"""


class Call(NamedTuple):
    words: list[str]
    input: str


class Shell:
    def __init__(self, folder):
        self.folder, self._programs, self._log = folder / "work", folder / "bin", folder / "calls"
        self.folder.mkdir()
        self._programs.mkdir()
        for name, text in (dict.fromkeys(["kubectl", "kind", "helm"], _MOCK) | {"sleep": "#!/bin/sh"}).items():
            (self._programs / name).write_text(text)
            (self._programs / name).chmod(0o755)

    def run(self, script, **variables):
        """Its exit code, its standard error and its calls."""
        self._log.write_text("")
        path = f"{self._programs}{os.pathsep}{os.defpath}"
        environment = {"PATH": path, "CALLS": str(self._log), "FAILING": "none"} | variables
        done = subprocess.run(["sh", "-c", script], cwd=self.folder, env=environment, text=True, capture_output=True)
        calls = [call.split("\0") for call in self._log.read_text().split("\036")[:-1]]
        return done.returncode, done.stderr, [Call(fields[:-1], fields[-1]) for fields in calls]
