import pytest

from scheduler_core import InputError, SourceFile, load
from tests.support import objects as make
from tests.support.outcome import as_file

NODE, JOB = as_file([make.node("n")]).text, as_file([make.job("j")]).text


def names(scenario):
    return sorted(manifest.name for manifest in scenario.manifests)


def test_load_takes_paths_folders_and_texts(tmp_path):
    (tmp_path / "node.yaml").write_text(NODE, encoding="utf-16")
    (tmp_path / "job.yaml").write_text(JOB)
    assert names(load(tmp_path / "node.yaml")) == names(load(str(tmp_path / "node.yaml"))) == ["n"]
    assert names(load(tmp_path)) == names(load(tmp_path.glob("*.yaml"))) == ["j", "n"]
    assert names(load([tmp_path / "node.yaml", SourceFile("job.yaml", JOB)])) == ["j", "n"]


def test_what_cannot_be_read_as_a_path_is_named(tmp_path):
    with pytest.raises(FileNotFoundError):
        load(tmp_path / "absent.yaml")
    with pytest.raises(InputError, match="give a text as SourceFile"):
        load(NODE)
    with pytest.raises(InputError, match="holds no"):
        load(tmp_path)
    (tmp_path / "kustomization.yaml").write_text("resources: []")
    with pytest.raises(InputError, match="kubectl kustomize"):
        load(tmp_path)
