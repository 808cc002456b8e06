import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.texts import STUCK, busy


def changes_in(messages):
    return [change for message in messages for change in message.get("changes", [])]


def test_a_socket_sends_the_rest_and_then_the_end(remote):
    run = remote.submit(STUCK)
    messages, code = remote.conversation(f"runs/{run}/?after=5")
    assert changes_in(messages) == remote.changes(run)[5:]
    assert (messages[0]["type"], messages[-1]["run"], code) == (
        "status",
        remote.run(run) | {"mine": False, "scenario": None},
        1000,
    )
    assert changes_in(remote.conversation(f"runs/{run}/?changes=false")[0]) == []


def test_changes_arrive_while_a_long_run_goes_on_and_a_short_one_overtakes_it(remote):
    created = remote.post("scenarios/", content=busy(20_000)).json()
    run, owner = created["run"]["id"], {"Authorization": f"Bearer {created['token']}"}
    with remote.socket(f"runs/{run}/") as socket:
        next(message for message in map(json.loads, socket) if message["type"] == "changes")
        assert remote.finished(remote.submit(STUCK))["status"] == "done"
        assert remote.run(run)["status"] == "running"
        remote.post(f"runs/{run}/cancel/", headers=owner).raise_for_status()
        last = list(map(json.loads, socket))[-1]["run"]
    assert last["status"] == "cancelled" and last["progress"]["changes"] == len(remote.changes(run))


def test_many_viewers_get_the_same(remote):
    run = remote.submit(busy(100))
    with ThreadPoolExecutor(30) as viewers:
        seen = list(
            viewers.map(lambda after: changes_in(remote.conversation(f"runs/{run}/?after={after}")[0]), range(30))
        )
    whole = remote.changes(run)
    assert seen == [whole[after:] for after in range(30)]


def test_a_follower_is_told_each_new_run_and_the_deletion(remote):
    created = remote.post("scenarios/", content=STUCK).json()
    path, owner = f"scenarios/{created['id']}/", {"Authorization": f"Bearer {created['token']}"}
    with remote.socket(path) as socket:
        assert json.loads(socket.recv(30))["run"]["id"] == created["run"]["id"]
        edited = remote.put(path, content=STUCK, headers=owner).json()
        assert json.loads(socket.recv(30))["run"]["id"] == edited["run"]["id"]
        remote.delete(path, headers=owner).raise_for_status()
    assert remote.conversation(path) == ([], 4404)


def test_a_bad_socket_is_closed_with_its_cause(remote):
    run = remote.submit(STUCK)
    codes = [remote.conversation(path)[1] for path in ("runs/absent/", f"runs/{run}/?after=-1", "nothing/")]
    assert codes == [4404, 4400, 4404]
    assert remote.conversation(f"runs/{run}/?after={'9' * 30}")[1] == 4400
    with pytest.raises(InvalidStatus, match="403"):
        remote.conversation(f"runs/{run}/", origin="https://elsewhere.test")


def test_a_sweep_goes_through_the_workers(remote):
    answer = remote.post(f"runs/{remote.submit(STUCK)}/compare/?wait=30s", json={"seeds": 4}).json()
    assert answer["result"]["luck"]["seeds"] == 4
