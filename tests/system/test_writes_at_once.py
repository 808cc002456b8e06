from concurrent.futures import ThreadPoolExecutor

from tests.support.texts import CLUSTER


def test_twelve_row_writes_at_once_all_succeed(remote):
    created = remote.post("scenarios/", content=CLUSTER).json()
    path, headers = f"scenarios/{created['id']}/queues/", {"Authorization": f"Bearer {created['token']}"}
    names = [f"queue-{number}" for number in range(12)]

    def add(name):
        manifest = {"apiVersion": "scheduling.volcano.sh/v1beta1", "kind": "Queue", "metadata": {"name": name}}
        answer = remote.post(path, json={"manifest": manifest}, headers=headers)
        return answer.status_code, answer.json().get("name")

    with ThreadPoolExecutor(len(names)) as threads:
        assert list(threads.map(add, names)) == [(201, name) for name in names]
    assert {row["name"] for row in remote.get(path).json()} == {"team", *names}
