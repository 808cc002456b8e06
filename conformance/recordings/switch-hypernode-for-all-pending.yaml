v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 47792e2c}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 47792e2c}
---
releases: [v1.14.4, v1.15.1]
facts:
  9s podgroup default/elastic minMember: 2
  9s podgroup default/elastic minResources: {cpu: 2.0}
  9s vcjob default/elastic retries: 0
messages:
- 'PodGroup elastic-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.14.4]
facts:
  9s podgroup default/elastic phase: Running
  9s pods default/elastic-w: {Pending: 2, Running: 2}
  9s vcjob default/elastic phase: Running
messages:
- 'Pod elastic-w-N: FailedScheduling: In hyperNode rack: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod elastic-w-N: FailedScheduling: Task elastic-w-N with role spec w has already predicated failed, skip'
- 'PodGroup elastic-UID: Scheduled: pod group is ready'
- 'PodGroup elastic-UID: Unschedulable: 2/4 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable. Origin reason is elastic-w-3: Task elastic-w-N with role spec w has already predicated failed, skip'
---
releases: [v1.15.1]
facts:
  9s podgroup default/elastic phase: Inqueue
  9s pods default/elastic-w: {Pending: 4}
  9s vcjob default/elastic phase: Pending
messages:
- 'Job elastic: PodGroupPending: PodGroup default:elastic unschedulable, reason: 2/4 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod elastic-w-N: FailedScheduling: pod group is not ready, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'PodGroup elastic-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
