"""A set of an Indexed Job's indexes, and Kubernetes' way of writing one."""

import re
from dataclasses import dataclass
from typing import Self

MOST_INDEXES = 1_000_000


@dataclass(frozen=True)
class Indexes:
    """One bit to each, since a few bytes of a dump may name them all."""

    bits: int = 0

    @classmethod
    def parse(cls, text: str | None) -> Self:
        """Such as `1,3-5`."""
        bits = 0
        for first, last in re.findall(r"([0-9]{1,10})(?:-([0-9]{1,10}))?", text or ""):
            if (count := min(int(last or first) + 1, MOST_INDEXES) - int(first)) > 0:
                bits |= (1 << count) - 1 << int(first)
        return cls(bits)

    def __str__(self) -> str:
        runs = (range(*run.span()) for run in re.finditer("1+", f"{self.bits:b}"[::-1]))
        return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 2 else ",".join(map(str, run)) for run in runs)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __or__(self, other: Self) -> Self:
        return type(self)(self.bits | other.bits)

    def __and__(self, other: Self) -> Self:
        return type(self)(self.bits & other.bits)

    def plus(self, index: int) -> Self:
        return type(self)(self.bits | 1 << index)

    def below(self, limit: int) -> Self:
        return self if self.bits.bit_length() <= limit else type(self)(self.bits & (1 << max(limit, 0)) - 1)

    def first_absent(self, count: int, limit: int) -> list[int]:
        absent: list[int] = []
        bits = self.bits
        while len(absent) < count and (index := (~bits & bits + 1).bit_length() - 1) < limit:
            absent.append(index)
            bits |= 1 << index
        return absent
