v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: de7309d6}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: de7309d6}
---
releases: [v1.9.0, v1.10.2]
facts:
  9s podgroup default/either minMember: 1
  9s podgroup default/either minResources: {cpu: 4.0}
  9s pods default/either-large: {Pending: 1}
  9s vcjob default/either retries: 0
messages:
- 'Pod either-large-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup either-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.9.0]
facts:
  9s podgroup default/either phase: Inqueue
  9s pods default/either-small: {Pending: 1}
  9s vcjob default/either phase: Pending
messages:
- 'Job either: PodGroupPending: PodGroup default:either unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job either: PodGroupPending: PodGroup default:either unschedule,reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable'
- 'Pod either-small-N: FailedScheduling: 1/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable'
- 'PodGroup either-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable'
---
releases: [v1.10.2]
facts:
  9s podgroup default/either phase: Running
  9s pods default/either-small: {Running: 1}
  9s vcjob default/either phase: Running
messages:
- 'Job either: PodGroupPending: PodGroup default:either unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup either-UID: Scheduled: pod group is ready'
