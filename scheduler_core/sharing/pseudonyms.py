"""Stand-ins for the user's words.

A name is replaced word by word, so `train-worker-0` still follows from the job `train` and the task `worker`.
The stand-ins sort as the words do, because Volcano breaks some ties by name.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import groupby, product
from string import ascii_lowercase

from scheduler_core.manifests.kinds import KINDS
from scheduler_core.sharing.vocabulary import is_standard

_UID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_ADDRESS = (
    r"(?<![0-9a-zA-Z])(?:\d{1,3}(?:\.\d{1,3}){3}|(?<=ip-)\d{1,3}(?:-\d{1,3}){3}|\d{1,3}(?:-\d{1,3}){3}(?!-\d))(?!\d)"
)
_WORD = r"[^\W\d_](?:[^\W_]*[^\W\d_])?"
_PARTS = re.compile(f"{_UID}|({_ADDRESS})|({_WORD})|([0-9]+)")
_LEFT_WHOLE = re.compile(
    r"(?:[\d.]{1,20}(?:ms|s|m|h|%)){1,3}|0\.0\.0\.0|(?:kube|volcano)-system|system-(?:cluster|node)-critical"
    r"|(?:default|volcano)-scheduler(?:-configmap)?"
)
_PUBLIC_KEY = re.compile(
    r"([\w.-]+\.)?((?:kubernetes\.io|k8s\.io|x-k8s\.io|volcano\.sh|nvidia\.com|amd\.com|huawei\.com|kubeflow\.org"
    r"|ray\.io|sigs\.dev|playground)/)([\w.-]+)"
)
_PLAIN_KEYS = ("job-name", "controller-uid", "pod-template-hash", "spark-role", "sla-waiting-time", "metadata.name")
_QUOTA_PREFIX = re.compile(r"(?:requests\.|limits\.|count/)?")
_QUOTA_NAMES = re.compile(
    r"(?:configmaps|secrets|services|persistentvolumeclaims|replicationcontrollers|resourcequotas)(?:\.\w+)?"
)
_CONSONANTS = "bcdfghjklmnpqrstvwxz"
_SMALL_NUMBERS = 10_000


def has_public_domain(key: str) -> bool:
    return bool(_PUBLIC_KEY.fullmatch(key))


class Pseudonyms:
    """Used in two passes: the first only shows it the words, and after `settle` it replaces them.

    A small number stays, as does one that may be the index of one of `pods`. Any other may be an account's.
    """

    def __init__(self, reserved: Iterable[str], pods: int = 0) -> None:
        self._most_digits = len(str(max(pods, _SMALL_NUMBERS) - 1))
        self._numbers: dict[str, str] = {}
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
            codes = (code for code in _codes(self._prefix(slot), len(between) + 20) if self._is_free(code))
            for word, code in zip(between, codes, strict=False):
                self._words[word] = code if word == word.lower() else code.upper()
        for index, address in enumerate(sorted(self._addresses)):
            self._addresses[address] = f"240.{100 + index // 22500}.{100 + index // 150 % 150}.{100 + index % 150}"
        for (length, first), alike in groupby(sorted(self._numbers, key=_size), lambda text: (len(text), text[0])):
            for rank, number in enumerate(alike):  # as long as it was and in its order, for Gt, Lt and sorting
                self._numbers[number] = first + str(rank).zfill(length - 1)
        self._known, self._names, self.table = set(self._names), {}, {}

    def knows(self, text: str) -> bool:
        return text in self._known

    def name(self, text: str) -> str:
        if text not in self._names:
            self._names[text] = self._note(text if _LEFT_WHOLE.fullmatch(text) else _PARTS.sub(self._part, text), text)
        return self._names[text]

    def key(self, text: str) -> str:
        """Of a label or a taint. Under a public domain too, users choose names of their own."""
        if not (match := _PUBLIC_KEY.fullmatch(text)):
            return text if text in _PLAIN_KEYS else self.name(text)
        subdomain, domain, name = match.groups("")
        return self._note(self.unless_standard(subdomain) + domain + self.unless_standard(name), text)

    def unless_standard(self, text: str) -> str:
        return text if is_standard(text) else self.name(text)

    def resource(self, text: str) -> str:
        name = _QUOTA_PREFIX.sub("", text, 1)
        storage_class, of_class, counted = text.partition(".storageclass.storage.k8s.io/")
        if of_class:
            return self.name(storage_class) + of_class + self.resource(counted)
        if any(name == kind.resource for kind in KINDS.values()):
            return text
        masked = self.key(name) if "/" in name else name if _QUOTA_NAMES.fullmatch(name) else self.unless_standard(name)
        return text.removesuffix(name) + masked

    def image(self, text: str) -> str:
        tagged = text if ":" in text.rpartition("/")[2] else f"{text}:latest"
        return self._note(self._images.setdefault(tagged, f"image-{len(self._images)}:masked"), text)

    def _is_free(self, code: str) -> bool:
        return code not in self._words and not is_standard(code)

    def _note(self, masked: str, original: str) -> str:
        if masked != original:
            self.table.setdefault(masked, original)
        return masked

    def _part(self, match: re.Match[str]) -> str:
        if address := match[1]:
            dotted = address.replace("-", ".")
            return self._addresses.setdefault(dotted, dotted).replace(".", "-" if "-" in address else ".")
        if match[3] and len(match[3]) > self._most_digits:
            return self._numbers.setdefault(match[3], match[3])
        return self._words.setdefault(match[2], match[2]) if match[2] else match[0]

    def _prefix(self, slot: int) -> str:
        """A start for codes that sort after the reserved word before this slot, and before the one in it."""
        low = self._reserved[slot - 1] if slot else ""
        high = self._reserved[slot] if slot < len(self._reserved) else "{"
        candidates = (low[:length] + letter for length in range(len(low) + 1) for letter in ascii_lowercase)
        return next(prefix for prefix in candidates if low < prefix < high and not high.startswith(prefix))


def _size(number: str) -> tuple[int, str]:
    return len(number), number


def _codes(prefix: str, count: int) -> Iterator[str]:
    """In order, all of one length, and with plenty to spare."""
    width = 2
    while len(_CONSONANTS) ** width < 2 * count:
        width += 1
    return (prefix + "".join(letters) for letters in product(_CONSONANTS, repeat=width))
