v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 87f94e52}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 87f94e52}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 87f94e52}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 87f94e52}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 87f94e52}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 87f94e52}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 87f94e52}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 87f94e52}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 87f94e52}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/both minMember: 2
  9s podgroup default/both minResources: {}
  9s podgroup default/both phase: Inqueue
  9s pods default/both-large: {Pending: 1}
  9s pods default/both-small: {Pending: 1}
  9s queue a state: Open
  9s vcjob default/both phase: Pending
  9s vcjob default/both retries: 0
  19s podgroup default/both minMember: 2
  19s podgroup default/both minResources: {}
  19s podgroup default/both phase: Inqueue
  19s podgroup default/either minMember: 1
  19s podgroup default/either minResources: {}
  19s podgroup default/either phase: Running
  19s pods default/both-large: {Pending: 1}
  19s pods default/both-small: {Pending: 1}
  19s pods default/either-large: {Pending: 1}
  19s pods default/either-small: {Running: 1}
  19s queue a state: Open
  19s vcjob default/both phase: Pending
  19s vcjob default/both retries: 0
  19s vcjob default/either phase: Running
  19s vcjob default/either retries: 0
messages:
- 'PodGroup both-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup both-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable'
- 'PodGroup both-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup either-UID: Scheduled: pod group is ready'
- 'PodGroup either-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job both: PodGroupPending: PodGroup default:both unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable'
- 'Job both: PodGroupPending: PodGroup default:both unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'Pod both-large-N: FailedScheduling: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable'
- 'Pod both-large-N: FailedScheduling: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'Pod both-small-N: FailedScheduling: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod both-small-N: FailedScheduling: Pod default/both-small-N can possibly be assigned to n, once minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod both-small-N: FailedScheduling: Pod default/both-small-N can possibly be assigned to n'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod either-large-N: FailedScheduling: pod group is not ready, 1 Binding, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod either-large-N: FailedScheduling: pod group is not ready, 1 Pending, 1 Running, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod either-large-N: FailedScheduling: pod group is ready, 1 Binding, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod either-large-N: FailedScheduling: pod group is ready, 1 Pending, 1 Running, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup either-UID: Unschedulable: 1/2 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job both: PodGroupPending: PodGroup default:both unschedule,reason: 1/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable'
- 'Job both: PodGroupPending: PodGroup default:both unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job both: PodGroupPending: PodGroup default:both unschedule,reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'Job either: PodGroupPending: PodGroup default:either unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod both-large-N: FailedScheduling: 1/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable'
- 'Pod both-large-N: FailedScheduling: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'Pod both-small-N: FailedScheduling: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'Pod either-large-N: FailedScheduling: all nodes are unavailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job both: PodGroupPending: PodGroup default:both unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job either: PodGroupPending: PodGroup default:either unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup either-UID: Unschedulable: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
