"""Text as it comes from a web page, a terminal or PowerShell."""

from textwrap import indent

import pytest

from tests.manifests.reading import JOB, NODE, errors, read

BOTH = f"{NODE}---\n{JOB}"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (JOB + "\xa0\xa0queue: a\n", 18, "no-break space"),
        (JOB.replace("  ", "\xa0\xa0"), 4, "no-break space"),
        (JOB.replace("- name: main", "- \u3000name: main"), 14, "ideographic space"),
        (indent(BOTH, "    "), 5, "`---` is indented"),
        ("[root@master ~]# kubectl get vcjob -o yaml\n" + JOB, 1, "prompt"),
        ("me@laptop:~/work$ kubectl get vcjob -o yaml\n" + JOB, 1, "prompt"),
        ("PS C:\\Users\\me> kubectl get vcjob -o yaml\n" + JOB, 1, "prompt"),
        (NODE + "[root@master ~]# ", 5, "prompt"),
        (NODE + f"---\r\n{JOB}".encode("utf-16-le").decode(), 5, "UTF-16"),
    ],
)
def test_the_cause_is_named_with_its_line(text, line, cause):
    first = errors(text)[0]
    assert (first.origin.line, cause in first.message) == (line, True)


def test_a_no_break_space_inside_a_text_is_only_text():
    text = JOB.replace("  name: train\n", "  name: train\n  annotations:\n    note: |\n      \xa0a: b\n")
    assert [manifest.name for manifest in read(text).manifests] == ["train"]
