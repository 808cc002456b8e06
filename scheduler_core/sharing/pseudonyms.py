"""Stand-ins for the user's words.

A name is replaced word by word, so `train-worker-0` still follows from the job `train` and the task `worker`.
The stand-ins sort as the words do, because Volcano breaks some ties by name.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import groupby, product
from string import ascii_lowercase

_UID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_ADDRESS = (
    r"(?<![0-9a-zA-Z])(?:\d{1,3}(?:\.\d{1,3}){3}|(?<=ip-)\d{1,3}(?:-\d{1,3}){3}|\d{1,3}(?:-\d{1,3}){3}(?!-\d))(?!\d)"
)
_WORD = r"[^\W\d_](?:[^\W_]*[^\W\d_])?"
_PARTS = re.compile(f"{_UID}|({_ADDRESS})|({_WORD})")
_LEFT_WHOLE = re.compile(
    r"(?:[\d.]{1,20}(?:ms|s|m|h|%)){1,3}|0\.0\.0\.0|(?:kube|volcano)-system|system-(?:cluster|node)-critical"
    r"|(?:default|volcano)-scheduler(?:-configmap)?"
)
_PUBLIC_KEY = re.compile(
    r"(?:[\w.-]+\.)?(?:kubernetes\.io|k8s\.io|x-k8s\.io|volcano\.sh|nvidia\.com|amd\.com|huawei\.com|kubeflow\.org"
    r"|ray\.io|sigs\.dev)/[\w.-]+|playground/[\w-]+"
)
_PLAIN_KEYS = ("job-name", "controller-uid", "pod-template-hash", "spark-role", "sla-waiting-time", "metadata.name")
_ROLE_PREFIX = "node-role.kubernetes.io/"
_CONSONANTS = "bcdfghjklmnpqrstvwxz"


def is_public(key: str) -> bool:
    """A label, annotation or resource that Kubernetes, Volcano or a vendor defines."""
    return key in _PLAIN_KEYS or bool(_PUBLIC_KEY.fullmatch(key))


class Pseudonyms:
    """Used in two passes: the first only shows it the words, and after `settle` it replaces them."""

    def __init__(self, reserved: Iterable[str]) -> None:
        self.table: dict[str, str] = {}  # stand-in to original
        self._reserved = sorted(set(reserved))
        self._words = {word: word for word in self._reserved}
        self._addresses: dict[str, str] = {}
        self._images: dict[str, str] = {}
        self._names: dict[str, str] = {}
        self._known: set[str] = set()

    def settle(self) -> None:
        private = sorted(self._words.keys() - self._reserved)
        for slot, words in groupby(private, lambda word: bisect_left(self._reserved, word)):
            between = list(words)
            codes = (code for code in _codes(self._prefix(slot), len(between) + 20) if code not in self._words)
            for word, code in zip(between, codes, strict=False):
                self._words[word] = code if word == word.lower() else code.upper()
        for index, address in enumerate(sorted(self._addresses)):
            self._addresses[address] = f"240.{100 + index // 22500}.{100 + index // 150 % 150}.{100 + index % 150}"
        self._known, self._names, self.table = set(self._names), {}, {}

    def knows(self, text: str) -> bool:
        return text in self._known

    def name(self, text: str) -> str:
        if text not in self._names:
            self._names[text] = self._note(text if _LEFT_WHOLE.fullmatch(text) else _PARTS.sub(self._part, text), text)
        return self._names[text]

    def key(self, text: str) -> str:
        """Of a label or a taint."""
        if text.startswith(_ROLE_PREFIX):
            return _ROLE_PREFIX + self.name(text.removeprefix(_ROLE_PREFIX))
        return text if is_public(text) else self.name(text)

    def resource(self, text: str) -> str:
        prefix = next((side for side in ("requests.", "limits.") if text.startswith(side)), "")
        is_standard = "/" not in text or text.startswith("count/")
        return text if is_standard else prefix + self.key(text.removeprefix(prefix))

    def image(self, text: str) -> str:
        tagged = text if ":" in text.rpartition("/")[2] else f"{text}:latest"
        return self._note(self._images.setdefault(tagged, f"image-{len(self._images)}:masked"), text)

    def _note(self, masked: str, original: str) -> str:
        if masked != original:
            self.table.setdefault(masked, original)
        return masked

    def _part(self, match: re.Match[str]) -> str:
        if address := match[1]:
            dotted = address.replace("-", ".")
            return self._addresses.setdefault(dotted, dotted).replace(".", "-" if "-" in address else ".")
        return self._words.setdefault(match[2], match[2]) if match[2] else match[0]

    def _prefix(self, slot: int) -> str:
        """A start for codes that sort after the reserved word before this slot, and before the one in it."""
        low = self._reserved[slot - 1] if slot else ""
        high = self._reserved[slot] if slot < len(self._reserved) else "{"
        candidates = (low[:length] + letter for length in range(len(low) + 1) for letter in ascii_lowercase)
        return next(prefix for prefix in candidates if low < prefix < high and not high.startswith(prefix))


def _codes(prefix: str, count: int) -> Iterator[str]:
    """In order, all of one length, and with plenty to spare."""
    width = 2
    while len(_CONSONANTS) ** width < 2 * count:
        width += 1
    return (prefix + "".join(letters) for letters in product(_CONSONANTS, repeat=width))
