"""What a teacher and a student do to a lesson."""

from playground.lessons.course import read_course


def rewrite(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def withhold(folder):
    rewrite(folder / "lesson.md", "challenge:\n", "challenge:\n  reveal: false\n")


def text_of(slug, *replacements):
    """A built-in lesson's scenario, edited."""
    text = read_course().lessons[slug].files[0].text
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def solution_of(slug):
    return read_course().lessons[slug].solved[0].text
