v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 61ff6aab}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: 61ff6aab}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s nodes default/train-w: {only: 2}
  9s podgroup default/train minMember: 2
  9s podgroup default/train minResources: {cpu: 2.0}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 2}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
  19s nodes default/train-w: {only: 2}
  19s podgroup default/train minMember: 2
  19s podgroup default/train minResources: {cpu: 2.0}
  19s podgroup default/train phase: Running
  19s pods default/polite: {Pending: 1}
  19s pods default/train-w: {Running: 2}
  19s vcjob default/train phase: Running
  19s vcjob default/train retries: 0
  29s nodes default/train-w: {only: 1}
  29s nodes default/urgent: {only: 1}
  29s podgroup default/train minMember: 2
  29s podgroup default/train minResources: {cpu: 2.0}
  29s podgroup default/train phase: Unknown
  29s pods default/polite: {Pending: 1}
  29s pods default/train-w: {Pending: 1, Running: 1}
  29s pods default/urgent: {Running: 1}
  29s vcjob default/train phase: Pending
  29s vcjob default/train retries: 0
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 Running, 2 minAvailable; Pending: 1 Unschedulable. Origin reason is train-w-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod polite: FailedScheduling: 0/1 nodes are available: 1 Insufficient cpu. no new claims to deallocate, preemption: not eligible due to preemptionPolicy=Never.'
- 'Pod train-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod train-w-N: Preempted: Preempted by pod UID on node only'
- 'Pod urgent: FailedScheduling: 0/1 nodes are available: 1 Insufficient cpu.'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup train-UID: Unschedulable: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 Running, 2 minAvailable; Pending: 1 Unschedulable. Origin reason is train-w-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.10.2]
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.15.1]
messages:
- 'PodGroup train-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
