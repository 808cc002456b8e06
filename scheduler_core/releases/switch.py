"""One difference between releases."""

from typing import NamedTuple

Version = tuple[int, int, int]

_UPSTREAM = "https://github.com/volcano-sh/volcano"


class Switch(NamedTuple):
    """`since` and `until` each give the release of a change, and then those of its backports to earlier minors."""

    name: str
    summary: str
    upstream: str  # such as pull/2815 or commit/d9ea2561c
    since: tuple[Version, ...] = ()  # none: it is proposed, and in no release
    until: tuple[Version, ...] = ()  # the first releases that no longer have it
    # What a cluster must have for it to matter: actions, plugins, arguments or kinds. `a|b` is either.
    concerns: tuple[str, ...] = ()
    advice: str = ""  # what to do about it when an upgrade moves it
    advice_at_end: str = ""  # when an upgrade ends it, if that differs

    @property
    def reference(self) -> str:
        return f"{_UPSTREAM}/{self.upstream}"

    @property
    def releases(self) -> str:
        """Such as "from v1.14.0 (v1.13.3, v1.12.4)"."""
        ends = [
            f"{word} {_listed(versions)}"
            for word, versions in (("from", self.since), ("before", self.until))
            if versions
        ]
        return ", ".join(ends) or "proposed"

    def advice_when(self, on: bool) -> str:
        return self.advice if on else self.advice_at_end or self.advice

    def is_on_in(self, version: Version) -> bool:
        return _has(version, self.since) and not _has(version, self.until)


def version_name(version: Version) -> str:
    return "v{}.{}.{}".format(*version)


def _has(version: Version, change: tuple[Version, ...]) -> bool:
    backported = any(version[:2] == backport[:2] and version >= backport for backport in change[1:])
    return bool(change) and (version >= change[0] or backported)


def _listed(change: tuple[Version, ...]) -> str:
    first, *backports = map(version_name, change)
    return f"{first} ({', '.join(backports)})" if backports else first
