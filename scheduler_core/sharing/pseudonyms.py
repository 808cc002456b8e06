"""Stand-ins for the user's words.

A name is replaced word by word, so `train-worker-0` still follows from the job `train` and the task `worker`.
The stand-ins sort as the words do, because Volcano breaks some ties by name.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, count, groupby, product
from string import ascii_lowercase
from typing import Self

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
_AFTER_LETTERS = "{"
_SMALL_NUMBERS = 10_000
_IMAGE = re.compile(r"image-\d+:masked")


def has_public_domain(key: str) -> bool:
    return bool(_PUBLIC_KEY.fullmatch(key))


class Pseudonyms:
    """Used in two passes: the first only shows it the words, and after `settle` it replaces them.

    A small number stays, as does one that may be the index of one of `pods`. Any other may be an account's.
    The words of an earlier `table` keep their stand-ins. With `same_lengths`, the others' are as long as they are.
    """

    def __init__(
        self, reserved: Iterable[str], pods: int = 0, table: Mapping[str, str] | None = None, same_lengths: bool = False
    ) -> None:
        self._most_digits = len(str(max(pods, _SMALL_NUMBERS) - 1))
        self._same_lengths = same_lengths
        self.table: dict[str, str] = {}  # stand-in to original
        self._words: dict[str, str] = {}
        self._numbers: dict[str, str] = {}
        self._addresses: dict[str, str] = {}
        self._images: dict[str, str] = {}
        self._names: dict[str, str] = {}
        self._known: set[str] = set()
        for masked, original in (table or {}).items():
            self._learn(original, masked)
        self._words |= {word: word for word in reserved}
        self._given = [dict(one) for one in (self._words, self._numbers, self._addresses, self._images)]

    @classmethod
    def reversing(cls, table: Mapping[str, str], pods: int = 0) -> Self:
        """One that needs no `settle`: it turns the stand-ins back, and leaves all else as it is."""
        names = cls((), pods)
        for masked, original in table.items():
            names._learn(masked, original)
        return names

    def settle(self) -> None:
        words, numbers, addresses, images = self._given
        self._settle_words(words)
        _hand_out(self._addresses, sorted(self._addresses), addresses, map(_address, count()))
        _hand_out(self._images, list(self._images), images, (f"image-{index}:masked" for index in count()))
        for (length, first), alike in groupby(sorted(self._numbers, key=_size), lambda text: (len(text), text[0])):
            # As long as it was and in its order, for Gt, Lt and sorting.
            _hand_out(self._numbers, alike, numbers, (first + str(rank).zfill(length - 1) for rank in count()))
        self._known, self._names, self.table = set(self._names), {}, {}

    def _settle_words(self, given: Mapping[str, str]) -> None:
        fixed = sorted(given)
        bounds = ["", *(given[word].lower() if word.islower() else "" for word in fixed), _AFTER_LETTERS]
        taken = {*self._words, *(code.lower() for code in given.values())}

        def take(codes: Iterable[str]) -> str:
            taken.add(code := next(code for code in codes if code not in taken and not is_standard(code)))
            return code

        for slot, words in groupby(sorted(self._words.keys() - given.keys()), lambda word: bisect_left(fixed, word)):
            between = list(words)
            low, high = bounds[slot], next(filter(None, bounds[slot + 1 :]))
            codes = _codes(_prefix(low, high), len(between) + 20)
            for word in between:
                code = take(codes)
                if self._same_lengths and len(code) != len(word):
                    code = take(chain(_resized(code, len(word)), codes))
                self._words[word] = code if word == word.lower() else code.upper()

    def _learn(self, text: str, replacement: str) -> None:
        """From a whole name, what each of its parts becomes."""
        if _IMAGE.fullmatch(text) or _IMAGE.fullmatch(replacement):
            self._images[_tagged(text)] = replacement
            return
        for old, new in zip(_PARTS.finditer(text), _PARTS.finditer(replacement), strict=False):
            if old[0] != new[0] and old.lastindex and old.lastindex == new.lastindex:
                parts = (self._addresses, self._words, self._numbers)[old.lastindex - 1]
                parts[old[0].replace("-", ".")] = new[0].replace("-", ".")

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
        tagged = _tagged(text)
        return self._note(self._images.setdefault(tagged, tagged), text)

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


def _prefix(low: str, high: str) -> str:
    """A start for codes that sort between the two. If nothing does, they only sort after the first."""
    starts = (bound[:length] for bound in (low, high) for length in range(len(bound) + 1))
    candidates = (start + letter for start in starts for letter in ascii_lowercase)
    return next((prefix for prefix in candidates if low < prefix < high and not high.startswith(prefix)), f"{low}z")


def _resized(code: str, length: int) -> Iterator[str]:
    """Codes of that length, those that sort much as this one does first."""
    for kept in range(min(len(code), length), -1, -1):
        yield from (code[:kept] + "".join(rest) for rest in product(_CONSONANTS, repeat=length - kept))


def _hand_out(chosen: dict[str, str], texts: Iterable[str], given: Mapping[str, str], codes: Iterable[str]) -> None:
    taken = set(given.values())
    free = (code for code in codes if code not in taken)
    chosen.update(zip([text for text in texts if text not in given], free, strict=False))


def _address(index: int) -> str:
    return f"240.{100 + index // 22500}.{100 + index // 150 % 150}.{100 + index % 150}"


def _tagged(image: str) -> str:
    return image if ":" in image.rpartition("/")[2] else f"{image}:latest"


def _size(number: str) -> tuple[int, str]:
    return len(number), number


def _codes(prefix: str, wanted: int) -> Iterator[str]:
    """In order and all of one length, with plenty to spare; then longer ones."""
    width = 2
    while len(_CONSONANTS) ** width < 2 * wanted:
        width += 1
    return (prefix + "".join(letters) for size in count(width) for letters in product(_CONSONANTS, repeat=size))
