v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 640602d1}
---
releases: [v1.15.1]
facts:
  9s node a taints: []
  9s node b taints: []
  9s nodes default/short: {a: 1}
  9s nodes default/train-w: {a: 1}
  9s podgroup default/short minMember: 1
  9s podgroup default/short minResources: {cpu: 1.0}
  9s podgroup default/short phase: Running
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 2.0}
  9s podgroup default/train phase: Running
  9s pods default/short: {Running: 1}
  9s pods default/train-w: {Running: 1}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
  19s node a taints: []
  19s node b taints: []
  19s nodes default/short: {a: 1}
  19s nodes default/train-w: {a: 1}
  19s podgroup default/short minMember: 1
  19s podgroup default/short minResources: {cpu: 1.0}
  19s podgroup default/short phase: Running
  19s podgroup default/train minMember: 1
  19s podgroup default/train minResources: {cpu: 2.0}
  19s podgroup default/train phase: Running
  19s pods default/short: {Running: 1}
  19s pods default/train-w: {Running: 1}
  19s vcjob default/train phase: Running
  19s vcjob default/train retries: 0
  29s node a taints: []
  29s node b taints: []
  29s nodes default/late: {a: 1}
  29s nodes default/short: {a: 1}
  29s nodes default/train-w: {a: 1}
  29s podgroup default/late minMember: 1
  29s podgroup default/late minResources: {cpu: 2.0}
  29s podgroup default/late phase: Running
  29s podgroup default/short minMember: 1
  29s podgroup default/short minResources: {cpu: 1.0}
  29s podgroup default/short phase: Running
  29s podgroup default/train minMember: 1
  29s podgroup default/train minResources: {cpu: 2.0}
  29s podgroup default/train phase: Running
  29s pods default/late: {Bound: 1}
  29s pods default/short: {Running: 1}
  29s pods default/train-w: {Running: 1}
  29s vcjob default/train phase: Running
  29s vcjob default/train retries: 0
  39s node a taints: []
  39s node b taints: []
  39s nodes default/late: {a: 1}
  39s nodes default/short: {a: 1}
  39s nodes default/train-w: {a: 1}
  39s podgroup default/late minMember: 1
  39s podgroup default/late minResources: {cpu: 2.0}
  39s podgroup default/late phase: Running
  39s podgroup default/short minMember: 1
  39s podgroup default/short minResources: {cpu: 1.0}
  39s podgroup default/short phase: Running
  39s podgroup default/train minMember: 1
  39s podgroup default/train minResources: {cpu: 2.0}
  39s podgroup default/train phase: Running
  39s pods default/late: {Bound: 1}
  39s pods default/short: {Running: 1}
  39s pods default/train-w: {Running: 1}
  39s vcjob default/train phase: Running
  39s vcjob default/train retries: 0
  49s node a taints: []
  49s node b taints: []
  49s nodes default/late: {a: 1}
  49s nodes default/short: {a: 1}
  49s nodes default/train-w: {a: 1}
  49s podgroup default/late minMember: 1
  49s podgroup default/late minResources: {cpu: 2.0}
  49s podgroup default/late phase: Running
  49s podgroup default/short minMember: 1
  49s podgroup default/short minResources: {cpu: 1.0}
  49s podgroup default/short phase: Running
  49s podgroup default/train minMember: 1
  49s podgroup default/train minResources: {cpu: 2.0}
  49s podgroup default/train phase: Running
  49s pods default/late: {Bound: 1}
  49s pods default/short: {Running: 1}
  49s pods default/train-w: {Running: 1}
  49s vcjob default/train phase: Running
  49s vcjob default/train retries: 0
  59s node a taints: []
  59s node b taints: []
  59s nodes default/late: {a: 1}
  59s nodes default/short: {a: 1}
  59s nodes default/train-w: {a: 1}
  59s podgroup default/late minMember: 1
  59s podgroup default/late minResources: {cpu: 2.0}
  59s podgroup default/late phase: Running
  59s podgroup default/short minMember: 1
  59s podgroup default/short minResources: {cpu: 1.0}
  59s podgroup default/short phase: Running
  59s podgroup default/train minMember: 1
  59s podgroup default/train minResources: {cpu: 2.0}
  59s podgroup default/train phase: Running
  59s pods default/late: {Bound: 1}
  59s pods default/short: {Running: 1}
  59s pods default/train-w: {Running: 1}
  59s vcjob default/train phase: Running
  59s vcjob default/train retries: 0
  69s node a taints: ['node.kubernetes.io/unreachable:NoExecute', 'node.kubernetes.io/unreachable:NoSchedule']
  69s node b taints: []
  69s nodes default/late: {a: 1}
  69s nodes default/short: {a: 1}
  69s nodes default/train-w: {a: 1}
  69s podgroup default/late minMember: 1
  69s podgroup default/late minResources: {cpu: 2.0}
  69s podgroup default/late phase: Running
  69s podgroup default/short minMember: 1
  69s podgroup default/short minResources: {cpu: 1.0}
  69s podgroup default/short phase: Running
  69s podgroup default/train minMember: 1
  69s podgroup default/train minResources: {cpu: 2.0}
  69s podgroup default/train phase: Inqueue
  69s pods default/late: {Bound: 1}
  69s pods default/short: {Running: 1}
  69s pods default/train-w: {Terminating: 1}
  69s vcjob default/train phase: Running
  69s vcjob default/train retries: 0
  79s node a taints: []
  79s node b taints: []
  79s nodes default/late: {a: 1}
  79s nodes default/short: {a: 1}
  79s nodes default/train-w: {a: 1}
  79s podgroup default/late minMember: 1
  79s podgroup default/late minResources: {cpu: 2.0}
  79s podgroup default/late phase: Running
  79s podgroup default/short minMember: 1
  79s podgroup default/short minResources: {cpu: 1.0}
  79s podgroup default/short phase: Running
  79s podgroup default/train minMember: 1
  79s podgroup default/train minResources: {cpu: 2.0}
  79s podgroup default/train phase: Running
  79s pods default/late: {Running: 1}
  79s pods default/short: {Running: 1}
  79s pods default/train-w: {Running: 1}
  79s vcjob default/train phase: Running
  79s vcjob default/train retries: 0
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'Node a: NodeNotReady: Node a status is now: NodeNotReady'
- 'Pod late: TaintManagerEviction: Cancelling deletion of Pod default/late'
- 'Pod short: NodeNotReady: Node is not ready'
- 'Pod short: TaintManagerEviction: Cancelling deletion of Pod default/short'
- 'Pod train-w-N: NodeNotReady: Node is not ready'
- 'Pod train-w-N: TaintManagerEviction: Cancelling deletion of Pod default/train-w-0'
- 'Pod train-w-N: TaintManagerEviction: Marking for deletion Pod default/train-w-0'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
