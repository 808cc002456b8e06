"""With this folder on PYTHONPATH, a process has an engine that differs from ours as a later one might.

It has another default release, two new refusals, and a correction: queues have no capability.
All that changes a run is done to the manifests as they are read, so that nothing here knows the scheduler's inside.
"""

from scheduler_core import releases, version


def change_the_releases():
    resolve_release = releases.resolve_release

    def resolve_known_release(name=None, *arguments, **options):
        if name == "v1.17.0":
            raise ValueError(f"there is no Volcano {name}")
        return resolve_release(name or releases.DEFAULT_RELEASE, *arguments, **options)

    version.ENGINE_VERSION = "later"
    releases.DEFAULT_RELEASE = "v1.14.0"
    releases.resolve_release = resolve_known_release


def change_the_reader():
    from scheduler_core.model.problems import InputError, Problem
    from scheduler_core.simulation import loading

    read_scenario = loading.read_scenario

    def read_otherwise(*arguments, **options):
        scenario = read_scenario(*arguments, **options)
        for manifest in scenario.manifests:
            if manifest.kind == "queue":
                manifest.body["spec"].pop("capability", None)
                if manifest.body["spec"].get("weight", 1) > 100:
                    raise InputError([Problem("error", "bad-field", "a weight is at most 100", manifest.origin)])
        return scenario

    loading.read_scenario = read_otherwise


change_the_releases()
change_the_reader()
