v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 1956dedf}
---
releases: [v1.15.1]
facts:
  9s nodes default/train-w: {a: 1}
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 4.0}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 1}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
  19s nodes default/train-w: {a: 1}
  19s podgroup default/train minMember: 1
  19s podgroup default/train minResources: {cpu: 4.0}
  19s podgroup default/train phase: Running
  19s pods default/ordinary: {Pending: 1}
  19s pods default/train-w: {Running: 1}
  19s vcjob default/train phase: Running
  19s vcjob default/train retries: 0
  29s nodes default/critical: {a: 1}
  29s podgroup default/train minMember: 1
  29s podgroup default/train minResources: {cpu: 4.0}
  29s podgroup default/train phase: Pending
  29s pods default/critical: {Running: 1}
  29s pods default/ordinary: {Pending: 1}
  29s pods default/train-w: {Pending: 1}
  29s vcjob default/train phase: Pending
  29s vcjob default/train retries: 0
messages:
- 'DaemonSet critical: SuccessfulCreate: Created pod: critical-xrc7r'
- 'DaemonSet ordinary: SuccessfulCreate: Created pod: ordinary-k4hwr'
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is train-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod critical-xrc7r: FailedScheduling: 0/1 nodes are available: 1 Insufficient cpu.'
- 'Pod ordinary-k4hwr: FailedScheduling: 0/1 nodes are available: 1 Insufficient cpu. no new claims to deallocate, preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.'
- 'Pod train-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod train-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod train-w-N: Preempted: Preempted by pod UID on node a'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup train-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is train-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup train-UID: Unschedulable: resource in cluster is overused: overused cpu'
