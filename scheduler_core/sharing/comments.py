"""Takes the comments out of users' text. Each leaves its `#`, so that readers see that there was one."""

from collections.abc import Container, Iterator, Sequence

from scheduler_core.manifests.editing.rewriting import Splice, spliced
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.schema.fields import Field
from scheduler_core.manifests.yaml.documents import Document, parse_documents, stretches
from scheduler_core.sharing.declarations import Declarations
from scheduler_core.sharing.overwriting import Overwriter, comments_between, find_comments
from scheduler_core.sharing.parts import Part, parts_of
from scheduler_core.sharing.unread import find_unread


def without_comments(files: Sequence[SourceFile], public: Container[str] = ()) -> tuple[SourceFile, ...]:
    """Those inside the scheduler's configuration too. `public` are those that stay, as `comments_of` gives them."""
    return tuple(SourceFile(file.name, strip_comments(file.text, public=public)) for file in files)


def comments_of(files: Sequence[SourceFile]) -> set[str]:
    met = _Collector()
    without_comments(files, met)
    return met.comments


def strip_comments(text: str, schema: Field | None = None, public: Container[str] = ()) -> str:
    """`schema` is given for YAML that a field holds."""
    pieces, position = [], 0
    for start, end in stretches(text):
        separator = list(comments_between(text, position, start))  # after %YAML
        pieces += [text[position : separator[0].start if separator else start], text[start:end]]
        if "#" in pieces[-1]:
            pieces[-1] = _strip_stretch(pieces[-1], schema, public)
        position = end
    return "".join(pieces)


class _Collector:
    """Calls every comment public, and notes it."""

    def __init__(self) -> None:
        self.comments: set[str] = set()

    def __contains__(self, comment: object) -> bool:
        self.comments.add(str(comment))
        return True


def _strip_stretch(text: str, schema: Field | None, public: Container[str]) -> str:
    documents, _ = parse_documents(SourceFile("", text))
    if inner := [splice for document in documents for splice in _embedded(document, schema, public)]:
        text = spliced(text, set(inner))
        documents, _ = parse_documents(SourceFile("", text))
    if documents and not documents[0].is_json:
        comments = list(find_comments(text, 0, len(text)))
    else:  # JSON has them only around its values; and where the text does not parse, any `#` may start one
        edges = [0, *(edge for document in documents for edge in (document.start, document.end)), len(text)]
        comments = [one for gap in zip(edges[::2], edges[1::2], strict=True) for one in comments_between(text, *gap)]
    return spliced(text, (comment._replace(text="#") for comment in comments if comment.text not in public))


def _embedded(document: Document, schema: Field | None, public: Container[str]) -> Iterator[Splice]:
    for part in [Part((), document.value, schema)] if schema else parts_of(document):
        for unread in find_unread(part.schema, part.value, Declarations()):
            if unread.embedded and (stripped := strip_comments(unread.value, unread.embedded, public)) != unread.value:
                yield Overwriter(document).embedded(document.follow(part.base + unread.path)[0].target, stripped)
