v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 069c5f46}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 069c5f46}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/wide minMember: 4
  9s podgroup default/wide minResources: {cpu: 4.0}
  9s vcjob default/wide retries: 0
messages:
- 'PodGroup wide-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.13.0]
facts:
  9s podgroup default/wide phase: Inqueue
  9s pods default/wide-w: {Pending: 4}
  9s vcjob default/wide phase: Pending
messages:
- 'Job wide: PodGroupPending: PodGroup default:wide unschedulable, reason: 2/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 2 Schedulable, 2 Unschedulable. Origin reason is wide-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod wide-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod wide-w-N: FailedScheduling: Pod default/wide-w-N can possibly be assigned to n, once minAvailable is satisfied'
- 'Pod wide-w-N: FailedScheduling: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 2 Schedulable, 2 Unschedulable. Origin reason is wide-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup wide-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 2 Schedulable, 2 Unschedulable. Origin reason is wide-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.14.4]
facts:
  9s podgroup default/wide phase: Running
  9s pods default/wide-w: {Running: 4}
  9s vcjob default/wide phase: Running
messages:
- 'PodGroup wide-UID: Scheduled: pod group is ready'
- 'PodGroup wide-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
