v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 537e7d6b}
---
releases: [v1.15.1]
facts:
  9s nodes default/agent: {a: 1}
  9s pods default/agent: {Running: 1}
  19s nodes default/agent: {a: 1, b: 1}
  19s podgroup default/train minMember: 1
  19s podgroup default/train minResources: {cpu: 7.0}
  19s podgroup default/train phase: Inqueue
  19s pods default/agent: {Running: 2}
  19s pods default/train-w: {Pending: 1}
  19s vcjob default/train phase: Pending
  19s vcjob default/train retries: 0
  29s nodes default/agent: {a: 1, b: 1, c: 1}
  29s nodes default/train-w: {c: 1}
  29s podgroup default/train minMember: 1
  29s podgroup default/train minResources: {cpu: 7.0}
  29s podgroup default/train phase: Running
  29s pods default/agent: {Running: 3}
  29s pods default/train-w: {Running: 1}
  29s vcjob default/train phase: Running
  29s vcjob default/train retries: 0
messages:
- 'DaemonSet agent: SuccessfulCreate: Created pod: agent-cwtrg'
- 'DaemonSet agent: SuccessfulCreate: Created pod: agent-df88l'
- 'DaemonSet agent: SuccessfulCreate: Created pod: agent-rklgq'
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is train-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'Pod train-w-N: FailedScheduling: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is train-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
