"""Names the cause when text is not YAML: a parser's own message rarely does."""

import re
import unicodedata

import yaml

from scheduler_core.manifests.yaml.values import YamlError, events

_DESCRIBE = re.compile(r"\A\s*Name: +\S+\s*\n(?:.*\n){0,12}?(?:Labels|Annotations): ")
_TABLE = re.compile(r"\A\s*(?:NAMESPACE +)?(?:NAME|LAST SEEN) +[A-Z]")
_HELM_RELEASE = re.compile(r"^NAME: \S+\s*\nLAST DEPLOYED: ", re.MULTILINE)
_TEMPLATE = re.compile(r"^[^#\n]*?(\{\{|\{%)", re.MULTILINE)
_SPECIAL_INDENT = re.compile(r"^ *(?:- +(?=.*:))?([\xa0\u2000-\u200b\u202f\u3000])", re.MULTILINE)
_LINE_CAUSES = [
    (r"^[ -]*\t", "tab", "this line is indented with a tab; YAML takes only spaces"),
    (r"^\s+---\s*$", "syntax", "this `---` is indented, so it does not end the document; unindent the whole text"),
    (
        r"^(?:\(\S+\) )?(?:\[\S+@[^\]]+\]|\S+@\S+:\S*|PS \S+>)(?:[#$]|(?<=>))",
        "syntax",
        "this line is a shell's prompt; paste only the YAML",
    ),
    (
        r"[^\0]?\0[^\0]\0",
        "encoding",
        "from this line on the file is UTF-16, as PowerShell's >> appends; save it all as UTF-8",
    ),
    (r"[^#]*(?::\xa0|\xa0:)", "syntax", "this line has a no-break space beside a colon; retype it"),
    (r".*\r.", "syntax", "the lines end in CR alone; save the file with LF or CRLF"),
    (r"^\s*```", "syntax", "this line is a Markdown fence; paste only what is between the fences"),
    (r"^(?:<{7}|={7}|>{7})", "syntax", "this line is left from a merge conflict"),
    (r"^(?:\$ |cat <<|kubectl |EOF\s*$)", "syntax", "this line is a shell command; paste only the YAML"),
]
UNRENDERED = "this line holds an unrendered {{ }} template; render it first, as with `helm template`"

Cause = tuple[str, str, int]  # code, message, index in the text


def not_manifests(text: str) -> Cause | None:
    """What kubectl and Helm print for people, which may or may not happen to parse."""
    head = text[:2000]
    start = len(head) - len(head.lstrip())
    if _DESCRIBE.match(head):
        return "describe-output", "this is `kubectl describe` output; use `kubectl get -o yaml` instead", start
    if _TABLE.match(head):
        return "table-output", "this is a table from `kubectl get`; add `-o yaml` to the command", start
    if _HELM_RELEASE.search(head):
        return "helm-output", "this is what `helm install` prints; use `helm template` instead", start
    return None


def check_indentation(text: str) -> None:
    """Of text that parses. To YAML a no-break space is a letter, so such a line quietly becomes another key."""
    if not text.isascii() and (suspects := {space.start(1) for space in _SPECIAL_INDENT.finditer(text)}):
        for event in events(text):
            if type(event) is yaml.ScalarEvent and event.start_mark and (index := event.start_mark.index) in suspects:
                raise YamlError(_indented_with(text[index]), index)


def _indented_with(space: str) -> str:
    name = f"{unicodedata.name(space).lower()} (U+{ord(space):04X})"
    return f"this line is indented with a special space, the {name}; replace each with an ordinary one"


def likely_cause(text: str, index: int, context: int) -> Cause | None:
    """For a parser that stopped at `index` while reading something that began at `context`."""
    if cause := not_manifests(text):
        return cause
    line_start = text.rfind("\n", 0, index) + 1
    previous_start = text.rfind("\n", 0, max(line_start - 1, 0)) + 1
    for start in (line_start, previous_start, text.rfind("\n", 0, context) + 1, len(text) - len(text.lstrip())):
        line = text[start : start + 500].partition("\n")[0]
        if _TEMPLATE.match(line):
            return "unrendered-template", UNRENDERED, start
        if space := _SPECIAL_INDENT.match(line):
            return "syntax", _indented_with(space[1]), start
        for pattern, code, message in _LINE_CAUSES:
            if re.match(pattern, line):
                return code, message, start
    return None
