"""Real kubectl, with a kubeconfig and a home of its own."""

import os
import re
import subprocess


class Kubectl:
    def __init__(self, folder, options=()):
        self.kubeconfig, self._options = folder / "kubeconfig", list(options)
        self.env = {"KUBECONFIG": str(self.kubeconfig), "PATH": os.environ["PATH"]}
        self.env |= dict.fromkeys(["HOME", "TMPDIR"], str(folder))

    @classmethod
    def of_run(cls, folder, remote, run, query, options=()):
        kubectl = cls(folder, options)
        kubectl.kubeconfig.write_bytes(remote.get(f"runs/{run}/kubeconfig/?{query}").raise_for_status().content)
        return kubectl

    def __call__(self, *words, may_warn=False):
        done = self._run(words)
        assert done.returncode == 0 and (may_warn or not done.stderr), done.stderr
        return done.stdout

    def refusal(self, *words):
        done = self._run(words)
        assert done.returncode == 1, done.stdout
        return done.stderr

    def pasted(self, lines):
        return subprocess.check_output(["sh", "-ec", lines], env=self.env, text=True)

    def watch(self, *words, until):
        """The lines up to the first that has that pattern."""
        command, lines = ["kubectl", *self._options, "--request-timeout=60s", *words], []
        with subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, text=True) as process:
            for line in process.stdout:
                lines.append(line)
                if re.search(until, line):
                    process.terminate()
                    return lines
        raise AssertionError(f"it ended after {lines}")

    def _run(self, words):
        command = ["kubectl", *self._options, *words]
        return subprocess.run(
            command, env=self.env, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60
        )
