"""The forms of names, and of the keys and values of labels."""

import re
from functools import lru_cache
from typing import NamedTuple

from scheduler_core.admission.validation.places import Faults, Place

LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?"
SUBDOMAIN = rf"{LABEL}(\.{LABEL})*"
_WORD = "[A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?"
_ENDS = "and must start and end with an alphanumeric character"
_OF_WORDS = f"consist of alphanumeric characters, '-', '_' or '.', {_ENDS}"


class Form(NamedTuple):
    pattern: re.Pattern[str]
    longest: int
    rule: str

    def fits(self, text: str) -> bool:
        return len(text) <= self.longest and bool(self.pattern.fullmatch(text))

    def faults(self, place: Place) -> Faults:
        """None where the field is absent or empty."""
        text = place.value
        if not text or self.fits(text):
            return
        if len(text) > self.longest:
            yield place.invalid(f"must be no more than {self.longest} characters", "Shorten it.")
            return
        meant = next(filter(self.fits, (_with_dashes(text), _with_dashes(text.lower(), "a-z0-9"))), None)
        yield place.invalid(self.rule, f"Write it like {meant}." if meant else "")


def _with_dashes(text: str, allowed: str = "A-Za-z0-9_.") -> str:
    return re.sub(f"[^{allowed}]+", "-", text).strip("-_.")


_LOWER_CASE = "must consist of lower case alphanumeric characters"
DNS_LABEL = Form(re.compile(LABEL), 63, f"a lowercase RFC 1123 label {_LOWER_CASE} or '-', {_ENDS}")
DNS_SUBDOMAIN = Form(re.compile(SUBDOMAIN), 253, f"a lowercase RFC 1123 subdomain {_LOWER_CASE}, '-' or '.', {_ENDS}")
SERVICE_NAME = Form(
    re.compile(f"(?=[a-z]){LABEL}"), 63, f"a DNS-1035 label {_LOWER_CASE} or '-', and start with a letter"
)
LABEL_VALUE = Form(re.compile(_WORD), 63, f"a valid label must be an empty string or {_OF_WORDS}")


@lru_cache(maxsize=1024)
def key_error(key: str) -> str | None:
    """What keeps it from being a qualified name, such as example.com/zone."""
    prefix, slash, name = key.rpartition("/")
    if slash and not DNS_SUBDOMAIN.fits(prefix):
        return f"prefix part {DNS_SUBDOMAIN.rule}"
    if len(name) > LABEL_VALUE.longest:
        return f"name part must be no more than {LABEL_VALUE.longest} characters"
    return None if LABEL_VALUE.fits(name) else f"name part must {_OF_WORDS}"


def key_faults(place: Place) -> Faults:
    if not place:
        yield place.missing()
    elif error := key_error(place.value):
        yield place.invalid(error)


def label_faults(labels: Place) -> Faults:
    for key, value in labels.entries():
        yield from key_faults(Place(key, value.path))
        yield from LABEL_VALUE.faults(value)


def metadata_faults(metadata: Place) -> Faults:
    """Those that a pod template can have too."""
    if not metadata.value:
        return
    if "labels" in metadata.value:
        yield from label_faults(metadata["labels"])
    for key in metadata.value.get("annotations") or ():
        if error := key_error(key.lower()):
            yield Place(key, metadata["annotations"].at(key).path).invalid(error)


def owner_faults(metadata: Place) -> Faults:
    owners = metadata["ownerReferences"]
    for owner in owners:
        for key in "apiVersion", "kind", "name", "uid":
            yield from owner[key].required()
    for second in list({owner["uid"].value: owner for owner in owners if owner["controller"]}.values())[1:]:
        yield second["controller"].invalid("Only one reference can have Controller set to true")
    for finalizer in metadata["finalizers"]:
        yield from key_faults(finalizer)
