import json

from playground.cli import main

DRAIN = """
apiVersion: playground/v1
kind: Scenario
metadata: {name: drain}
spec:
  steps:
  - {at: 2026-12-28T14:00:00Z, drain: nodes, selector: rack=r0}
  - {at: 2026-12-28T18:00:00Z, recover: nodes, selector: rack=r0}
"""


def test_compare_says_what_draining_a_rack_of_a_dump_costs_each_job(shared, tmp_path, capsys):
    (tmp_path / "drain.yaml").write_text(DRAIN)
    dump = shared / "faults/gate/dump-48-nodes.yaml"
    # Whether zonal runs decides who gets the nodes that are left, and the dump says that it does not.
    stated = ["--assume", "dump-disagrees"]
    main(["compare", "-f", str(dump), "--with", str(tmp_path / "drain.yaml"), *stated, "-o", "json"])
    fates = {row["job"].rpartition("/")[2]: row["other"] for row in json.loads(capsys.readouterr().out)["fates"]}
    # GPUs times the hours from each pod's start to its eviction.
    lost = {"run-0": 32 * 51, "run-1": 8 * 27 + 8 * 29, "run-2": 8 * 44, "run-3": 32 * 46}
    assert {name: fates[name]["gpuHoursLost"] for name in lost} == lost
    assert fates["run-2"]["state"] == "Failed"
    assert fates["run-0"]["resumed"] == fates["run-3"]["resumed"] == 6 * 3_600_000
