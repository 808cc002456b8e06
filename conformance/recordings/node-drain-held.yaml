v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 358bf532}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 358bf532}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/free minMember: 1
  9s podgroup default/free minResources: {cpu: 1.0}
  9s podgroup default/free phase: Running
  9s podgroup default/train minMember: 2
  9s podgroup default/train minResources: {cpu: 2.0}
  9s podgroup default/train phase: Running
  9s pods default/free-w: {Running: 1}
  9s pods default/train-w: {Running: 2}
  9s vcjob default/free phase: Running
  9s vcjob default/free retries: 0
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
  19s podgroup default/free minMember: 1
  19s podgroup default/free minResources: {cpu: 1.0}
  19s podgroup default/free phase: Inqueue
  19s podgroup default/train minMember: 2
  19s podgroup default/train minResources: {cpu: 2.0}
  19s podgroup default/train phase: Running
  19s pods default/free-w: {Pending: 1}
  19s pods default/train-w: {Running: 2}
  19s vcjob default/free phase: Pending
  19s vcjob default/free retries: 0
  19s vcjob default/train phase: Running
  19s vcjob default/train retries: 0
  29s podgroup default/free minMember: 1
  29s podgroup default/free minResources: {cpu: 1.0}
  29s podgroup default/free phase: Inqueue
  29s podgroup default/train minMember: 2
  29s podgroup default/train minResources: {cpu: 2.0}
  29s podgroup default/train phase: Inqueue
  29s pods default/free-w: {Pending: 1}
  29s pods default/train-w: {Pending: 2}
  29s vcjob default/free phase: Pending
  29s vcjob default/free retries: 0
  29s vcjob default/train phase: Pending
  29s vcjob default/train retries: 0
messages:
- 'Job free: PodGroupPending: PodGroup default:free unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is free-w-0: 0/1 nodes are unavailable: 1 node(s) were unschedulable.'
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable. Origin reason is train-w-0: 0/1 nodes are unavailable: 1 node(s) were unschedulable.'
- 'Pod free-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) were unschedulable.'
- 'Pod train-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) were unschedulable.'
- 'Pod train-w-N: FailedScheduling: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable. Origin reason is train-w-0: 0/1 nodes are unavailable: 1 node(s) were unschedulable.'
- 'PodDisruptionBudget train: CalculateExpectedPodCountFailed: Failed to calculate the number of expected pods: jobs.batch.volcano.sh does not implement the scale subresource'
- 'PodDisruptionBudget train: NoPods: No matching pods found'
- 'PodGroup free-UID: Scheduled: pod group is ready'
- 'PodGroup free-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup free-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is free-w-0: 0/1 nodes are unavailable: 1 node(s) were unschedulable.'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup train-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable. Origin reason is train-w-0: 0/1 nodes are unavailable: 1 node(s) were unschedulable.'
---
releases: [v1.10.2]
messages:
- 'Job free: PodGroupPending: PodGroup default:free unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.15.1]
messages:
- 'PodGroup free-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
