"""Machines that die or are drained, and containers that keep ending."""

from typing import TypedDict

from scheduler_core.model.codes.code import Category, Code


class OfNode(TypedDict):
    node: str
    since: int


class CrashLoop(TypedDict):
    exitCode: int
    restarts: int
    until: int


class TaintEvicted(OfNode):
    taint: str  # its key
    tolerated: int | None  # for how long


class HeldPod(TypedDict):
    pod: str
    budgets: list[str]  # with more than one, the pod can never be evicted
    healthy: int
    desired: int
    expected: int


class DrainWaits(OfNode):
    """Its cause, if any, is node-down."""

    held: list[HeldPod]
    terminating: list[str]


class NodeDrained(OfNode):
    ended: int


NODE_DOWN = Code("node-down", Category.KUBELET, OfNode)  # on the node, and on its pods until they are deleted
CRASH_LOOP = Code("crash-loop", Category.KUBELET, CrashLoop)
TAINT_EVICTED = Code("taint-evicted", Category.EVICTED, TaintEvicted)
DRAINED = Code("drained", Category.EVICTED, OfNode)
DRAIN_WAITS = Code("drain-waits", Category.DRAIN, DrainWaits)
NODE_DRAINED = Code("node-drained", Category.DRAIN, NodeDrained)
