"""What `import` printed, by job."""

import yaml

from playground.cli import main
from scheduler_core.analysis.run import simulate
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.simulation.loading import load


class Imported:
    def __init__(self, capsys, *arguments):
        code = main(["import", *map(str, arguments)])
        self.text, self.said = capsys.readouterr()
        assert code == 0, self.said
        self.documents = list(yaml.load_all(self.text, yaml.CSafeLoader))
        self.steps = self.documents[0]["spec"].get("steps", [])

    def all(self, kind, name=None):
        found = (one for one in self.documents if one["kind"] == kind)
        return [one for one in found if name is None or one["metadata"]["name"] == name]

    def one(self, name, kind="Job"):
        [found] = self.all(kind, name)
        return found

    def real(self, name, kind="Job"):
        return self.one(name, kind)["metadata"]["annotations"]["playground/real"]

    def run_for(self, name):
        return self.one(name)["spec"]["tasks"][0]["template"]["metadata"]["annotations"].get("playground/run-for")

    def versions(self, kind, name, *path):
        """When each is applied, and that field of it."""
        found = []
        for one in self.all(kind, name):
            at = one["metadata"].get("annotations", {}).get("playground/at", "0s")
            for key in path:
                one = (one or {}).get(key)
            found.append((at, one))
        return found

    def replayed(self):
        run = simulate(load([SourceFile("history.yaml", self.text)]))
        assert not [one for one in run.problems if one.code in ("refused", "step-names-nothing", "step-skipped")]
        return run
