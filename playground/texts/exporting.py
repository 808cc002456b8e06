"""A stored run's export, also where this engine would refuse its input."""

from dataclasses import replace
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from playground.texts.edits import with_settings
from playground.texts.forms import Text
from scheduler_core.analysis.reports.export import Bundle, bundle
from scheduler_core.analysis.reports.verdict import Verdict
from scheduler_core.manifests.editing.editor import join_files
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.scenario import Settings
from scheduler_core.model.problems import InputError
from scheduler_core.releases import DEFAULT_RELEASE
from scheduler_core.simulation.loading import load

_REFUSED = """\
# This scenario must be mended first

The playground ran it once, and now refuses it. So there is no script to play it on Volcano {release}:

{errors}

`scenario.yaml` is its text. Mend that, or a fork of the link, and export it again:

```sh
volcano-playground export -f scenario.yaml
```
"""


def exported_zip(text: Text, settings: Settings, limits: Limits, has_stopped: bool) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in exported(text, settings, limits, has_stopped).files.items():
            entry = ZipInfo(name)
            entry.external_attr = (0o100755 if name.endswith(".sh") else 0o100644) << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return packed.getvalue()


def exported(text: Text, settings: Settings, limits: Limits, has_stopped: bool) -> Bundle:
    """A run that was cancelled, or passed a limit, is not run again."""
    files = text.files()
    try:
        return bundle(load(files, settings, limits), "the run did not finish" if has_stopped else None)
    except InputError:
        pass
    try:
        # Real Volcano may well have a release that this engine refuses to simulate.
        scenario = load(with_settings(files, replace(settings, volcano=DEFAULT_RELEASE)), None, limits)
        return bundle(scenario, f"Volcano {settings.volcano} is not simulated", settings.volcano)
    except InputError as error:
        errors = "\n".join(f"    {line}" for line in str(error).splitlines())
        readme = _REFUSED.format(release=settings.volcano, errors=errors)
        verdict = Verdict(None, "Its input is now refused, so the export has only its text, and what to mend.")
        return Bundle({"README.md": readme, "scenario.yaml": join_files(with_settings(files, settings))}, verdict)
