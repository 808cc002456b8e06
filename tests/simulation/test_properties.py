"""What must hold in every scenario, tried on seeded random ones."""

import os
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

from scheduler_core.history.state import State
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.simulation.loading import load
from scheduler_core.simulation.simulation import Simulation
from tests.support.generated import generated
from tests.support.outcome import as_file

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", 12)))


def simulation_of(seed, size=None, **options):
    return Simulation(load([as_file(generated(seed, **(size or {})))]), **options)


def changes_of(seed, size=None, **options):
    return [change for batch in simulation_of(seed, size, **options).advance() for change in batch]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_node_is_ever_overfilled(seed):
    state = State()
    for batch in simulation_of(seed).advance():
        for change in batch:
            state.apply(change)
        used = Counter()
        for pod in state.holding_pods():
            used.update({(pod.data["node"], name): amount for name, amount in pod.data["request"].items()})
        for (node, name), amount in used.items():
            assert amount <= state.records["node"][node].data["allocatable"].get(name, 0)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_books_always_equal_a_count_from_scratch(seed):
    simulation = simulation_of(seed)
    cluster, ledger = simulation.cluster, simulation.scheduler.ledger
    for _ in simulation.advance():
        on_nodes, staying, in_queues = Counter(), Counter(), Counter()
        for pod in cluster.pods.values():
            if pod.node and pod.phase in ("Pending", "Running"):
                request = pod.template.request | {"pods": 1}
                on_nodes.update({(pod.node, name): amount for name, amount in request.items()})
                if pod.deleted_at is None:
                    staying.update({(pod.node, name): amount for name, amount in request.items()})
                    in_queues.update({(cluster.groups[pod.group].queue, name): n for name, n in request.items()})
        nodes = ledger.nodes
        for name in ("cpu", "memory", "pods", "nvidia.com/gpu") & nodes.rows.keys():
            row = nodes.rows[name]
            assert (nodes.allocatable[row] - nodes.idle[row]).tolist() == [on_nodes[n, name] for n in nodes.names]
            assert (nodes.allocatable[row] - nodes.future[row]).tolist() == [staying[n, name] for n in nodes.names]
            assert [queue.allocated.get(name, 0) for queue in ledger.queues.values()] == [
                in_queues[queue, name] for queue in ledger.queues
            ]


def books(cycle):
    ledger, nodes = cycle.ledger, cycle.nodes
    return (
        np.stack([nodes.idle, nodes.future]).tolist(),
        [set(tasks) for tasks in nodes.tasks],
        [(task.status, task.node) for task in ledger.tasks.values()],
        [(list(job.tally), set(job.pending), +Counter(job.held)) for job in ledger.jobs.values()],
        [+Counter(queue.allocated) for queue in ledger.queues.values()],
        (cycle.window.start, nodes.in_transit, dict(cycle.placed), list(cycle.evictions), ledger.cluster.log.count),
    )


def test_a_discarded_statement_leaves_no_trace(monkeypatch):
    begin, discard, undone = Statement.__init__, Statement.discard, Counter()

    def remembering(statement, cycle, job):
        begin(statement, cycle, job)
        statement.books, statement.requested = books(cycle), cycle.nodes.requested.tolist()

    def comparing(statement):
        statuses = [operation.status for operation in statement.operations]
        discard(statement)
        undone.update(statuses)
        cycle = statement.cycle
        assert books(cycle) == statement.books
        assert cycle.hidden or cycle.nodes.requested.tolist() == statement.requested  # see docs/quirks.md

    monkeypatch.setattr(Statement, "__init__", remembering)
    monkeypatch.setattr(Statement, "discard", comparing)
    for seed in SEEDS:
        changes_of(seed)
    assert undone.keys() == {"Allocated", "Pipelined", "Evicted"}


def test_a_run_in_pieces_equals_the_run_in_one():
    simulation = simulation_of(1)
    pieces = [change for until in (2500, 9000, 9000, None) for batch in simulation.advance(until) for change in batch]
    assert pieces == changes_of(1)


def test_the_same_seed_gives_the_same_bytes_in_a_new_process():
    program = (
        "import orjson, sys; from tests.simulation.test_properties import changes_of\n"
        "for seed in range(12): sys.stdout.buffer.write(orjson.dumps([c.to_json() for c in changes_of(seed)]))"
    )
    outputs = [
        subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": hash_seed})
        for hash_seed in ("1", "2")
    ]
    assert outputs[0] == outputs[1]
    assert b'"Running"' in outputs[0]
