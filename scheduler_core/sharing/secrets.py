"""Blanks what may be secret in the user's text. No line moves, and nothing that scheduling reads changes."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from scheduler_core.manifests.entries import Entry, conf_key, entries
from scheduler_core.manifests.installation import SCHEDULER_FLAG
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.outline import Span
from scheduler_core.manifests.reader import collector_paused
from scheduler_core.manifests.rewriting import Splice, spliced, tight_end
from scheduler_core.manifests.scenario import Path, SourceFile
from scheduler_core.manifests.schema.catalogue import SCENARIO, SCHEMAS
from scheduler_core.manifests.schema.fields import Field, read_fields
from scheduler_core.manifests.yaml_documents import Document, parse_documents
from scheduler_core.manifests.yaml_values import ValueBuilder
from scheduler_core.model.objects import dig
from scheduler_core.model.problems import InputError, Problem

_SECRET_WORD = r"(?:passw(?:or)?d|secret|token|credentials?|(?:api|access|secret|private|account)[-_.]?key)"
_SECRET_KEY = re.compile(rf"{_SECRET_WORD}$|^spark\..*Env\.", re.IGNORECASE)
_SECRET_LINE = re.compile(rf"({_SECRET_WORD}[\"']?: +)(?:\"[^\"\n]*\"|'[^'\n]*'|[^\s\"'][^\r\n,}}]*)", re.IGNORECASE)
_SECRET_FLAG = re.compile(rf"--[\w-]*{_SECRET_WORD}=", re.IGNORECASE)
_SECRET_IN_COMMAND = re.compile(rf"{_SECRET_WORD}=\S|[-_]{_SECRET_WORD} +[^\s-]", re.IGNORECASE)
_SECRET_FOLLOWS = re.compile(rf"-[\w-]*{_SECRET_WORD}", re.IGNORECASE)
_COPY_OF_OBJECT = re.compile(r"last-applied|/(?:original|applied)$")
_READ_ANNOTATION = re.compile(r"volcano|playground/|scheduling|sla-")
_ENVIRONMENTS = frozenset(["env", "envVars", "env_vars", "extraEnv", "httpHeaders"])
_COMMANDS = frozenset(["command", "args", "arguments", "entrypoint", "javaOptions"])
# Their keys are the user's own words, and their values decide where pods go.
_NEVER_SECRET = frozenset(
    """labels matchLabels nodeSelector limits requests allocatable capacity capability deserved guarantee hard used
    minResources minTaskMember overhead allocated managedFields""".split()  # noqa: SIM905
)

Found = Iterator[tuple[str, Path]]  # what it is, and where


def blank_secrets(
    files: Sequence[SourceFile], limits: Limits | None = None
) -> tuple[tuple[SourceFile, ...], list[Problem]]:
    """The blanked files, and a note if anything was blanked. Raises InputError on text that does not parse."""
    builder = ValueBuilder(limits or Limits.from_environment())
    blanked, errors, counts = [], [], dict[str, int]()
    with collector_paused():
        for file in files:
            documents, problems = parse_documents(file, builder=builder)
            errors += problems
            splices: dict[int, Splice] = {}
            for document in [] if errors else documents:
                for what, splice in _blanks(document):
                    counts[what] = counts.get(what, 0) + (splice.start not in splices)
                    splices[splice.start] = splice
            blanked.append(SourceFile(file.name, spliced(file.text, splices.values())))
    if errors:
        raise InputError(errors)
    listed = ", ".join(f"{what} ({count:,})" for what, count in counts.items() if count)
    note = Problem(
        "note", "secrets-blanked", f"blanked, since they may be secret and do not affect scheduling: {listed}"
    )
    return tuple(blanked), [note] if listed else []


def _blanks(document: Document) -> Iterator[tuple[str, Splice]]:
    text, found = document.file.text, list(entries(document))
    needed = {id(span) for entry in found for span in _read_from(entry)} if document.may_have_aliases else set()
    for what, path in _secrets(document.value, (), dumped=False):
        span, rest = document.follow(path)
        if not rest and id(span.target) not in needed:
            yield what, _overwrite(text, span.target, '""')
        elif not rest and span.alias_of:  # such as `replicas: &n 4`, and *n in an environment
            yield what, _overwrite(text, span, '""')
    for entry in found:
        if entry.conf_at and _SECRET_LINE.search(str(dig(document.value, *entry.conf_at))):
            span = document.follow(entry.conf_at)[0].target
            written = text[span.start : span.end] if span.style == "|" else span.text
            if (cleared := _SECRET_LINE.sub(r'\1""', written)) != written:
                whole = Splice(span.start, span.end, cleared)
                yield (
                    "passwords and tokens",
                    whole if span.style == "|" else _overwrite(text, span, json.dumps(cleared)),
                )


def _overwrite(text: str, span: Span, scalar: str) -> Splice:
    start, end = span.content_start(text), tight_end(text, span)
    return Splice(start, end, scalar + "".join(re.findall(r"\r?\n", text[start:end])))


def _secrets(value: Any, path: Path, dumped: bool) -> Found:
    """At any depth of any kind, since unknown kinds and steps hold pods and manifests too."""
    if type(value) is list:
        for index, item in enumerate(value):
            if type(item) in (dict, list):
                yield from _secrets(item, (*path, index), dumped)
            elif type(item) is str and item[:2] == "--" and _SECRET_FLAG.match(item):
                yield "passwords and tokens", (*path, index)
    if type(value) is not dict:
        return
    kind = value["kind"].lower() if type(value.get("kind")) is str else ""
    dumped = dumped or bool(kind and dig(value, "metadata", "uid"))
    for key, item in value.items():
        if key in ("data", "stringData", "binaryData") and kind in ("secret", "configmap"):
            what, kept = ("Secrets' data", None) if kind == "secret" else ("ConfigMaps' data", conf_key(value))
            yield from ((what, leaf) for leaf in _leaves(item, (*path, key)) if leaf[len(path) :] != ("data", kept))
        elif key in _ENVIRONMENTS or key == "runtimeEnvYAML":
            yield from (("environment values", leaf) for leaf in _environment_values(item, (*path, key)))
        elif dumped and key in _COMMANDS:
            for leaf in _leaves(item, (*path, key)):
                if not SCHEDULER_FLAG.fullmatch(str(dig(item, *leaf[len(path) + 1 :]))):
                    yield "commands and arguments", leaf
        elif key in _COMMANDS and type(item) is not dict:
            yield from (("passwords and tokens", leaf) for leaf in _secret_arguments(item, (*path, key)))
            yield from _secrets(item, (*path, key), dumped)
        elif type(item) in (dict, list):
            if key not in _NEVER_SECRET:
                yield from _secrets(item, (*path, key), dumped)
        elif item and item is not True and (verdict := _judge_key(key)):
            yield verdict, (*path, key)


def _secret_arguments(command: Any, path: Path) -> Iterator[Path]:
    """Those that set a secret, and those that follow a flag such as `--token`."""
    words = {(*path, index): word for index, word in enumerate(command)} if type(command) is list else {path: command}
    before = ""
    for place, item in words.items():
        word = str(item) if type(item) in (str, int) else ""
        follows = word and _SECRET_FOLLOWS.fullmatch(before) and not word.startswith("--")
        if follows or _SECRET_IN_COMMAND.search(word):
            yield place
        before = word


@lru_cache(maxsize=4096)
def _judge_key(key: str) -> str | None:
    if _COPY_OF_OBJECT.search(key):
        return "last-applied annotations"
    return "passwords and tokens" if _SECRET_KEY.search(key) else None


def _environment_values(value: Any, path: Path) -> Iterator[Path]:
    if not isinstance(value, list):
        yield from _leaves(value, path)
        return
    for index, item in enumerate(value):
        if isinstance(item, dict):
            yield from _leaves(item.get("value"), (*path, index, "value"))
        elif isinstance(item, list):
            yield from _environment_values(item, (*path, index))
        elif "=" in str(item):
            yield (*path, index)


def _leaves(value: Any, path: Path) -> Iterator[Path]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(item, (*path, key))
    elif value not in (None, ""):
        yield path


def _read_from(entry: Entry) -> Iterator[Span]:
    """The scalars of an object that scheduling depends on."""
    document = entry.document
    if entry.conf_at is not None:
        yield document.follow(entry.conf_at)[0].target
    elif entry.is_scenario or (entry.kind and entry.kind.name != "configmap"):
        schema = SCHEMAS[entry.kind.name] if entry.kind else SCENARIO
        yield from (document.follow(path)[0].target for path in _read_paths(schema, entry.body, entry.base))


def _read_paths(schema: Field, body: Any, base: Path) -> Iterator[Path]:
    for path, field, value in read_fields(schema, body, base):
        key = str(path[-1]) if path else ""
        if type(field) is Field:  # a step's patch or manifest
            yield from set(_leaves(value, path)) - {secret for _, secret in _secrets(value, path, dumped=False)}
        elif not _judge_key(key) and (path[-2:-1] != ("annotations",) or _READ_ANNOTATION.search(key)):
            yield path
