import pytest

from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.sharing.comments import comments_of, without_comments
from scheduler_core.sharing.secrets import blank_secrets

CONFIGMAP = "apiVersion: v1\nkind: ConfigMap\ndata:\n  volcano-scheduler.conf: "


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# a\nb: c # d\n--- # e\n# f: g\n", "#\nb: c #\n--- #\n#\n"),
        ("a: 'b # c'\nd: e#f\ng: | # h\n  # i\n# j\n", "a: 'b # c'\nd: e#f\ng: | #\n  # i\n#\n"),
        ('# a\n{"b": "# c"} # d\n', '#\n{"b": "# c"} #\n'),
        ("é: ü # a\r\nb: c\r\n", "é: ü #\r\nb: c\r\n"),
        (CONFIGMAP + "|\n    # a\n    actions: b # c\n", CONFIGMAP + "|\n    #\n    actions: b #\n"),
        (CONFIGMAP + '"actions: b # c\\n"\n', CONFIGMAP + '"actions: b #\\n"\n'),
    ],
)
def test_each_comment_leaves_only_its_sign(text, expected):
    assert without_comments([SourceFile("a", text)])[0].text == expected


def test_public_comments_stay():
    lesson = [SourceFile("a", "a: b  # ours\n")]
    [file] = without_comments([SourceFile("a", "a: c  # ours\n# theirs\n")], comments_of(lesson))
    assert file.text == "a: c  # ours\n#\n"


def test_blanking_keeps_the_comments_inside_what_it_blanks():
    text = "apiVersion: v1\nkind: Secret\ndata:  # a\n  # b\n  c: d  # e\n  f: g\n"
    [file], _ = blank_secrets([SourceFile("a", text)])
    assert file.text == "apiVersion: v1\nkind: Secret\ndata: {} # a\n  # b\n # e\n\n"
