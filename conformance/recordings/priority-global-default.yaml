v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 9d7d8de3}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 9d7d8de3}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 9d7d8de3}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 9d7d8de3}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 9d7d8de3}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 9d7d8de3}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 9d7d8de3}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 9d7d8de3}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 9d7d8de3}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/low minMember: 3
  9s podgroup default/low minResources: {cpu: 3.0}
  9s podgroup default/low phase: Inqueue
  9s podgroup default/unnamed minMember: 3
  9s podgroup default/unnamed minResources: {cpu: 3.0}
  9s podgroup default/unnamed phase: Inqueue
  9s pods default/blocker: {Running: 1}
  9s pods default/low-w: {Pending: 3}
  9s pods default/unnamed-w: {Pending: 3}
  9s vcjob default/low phase: Pending
  9s vcjob default/low retries: 0
  9s vcjob default/unnamed phase: Pending
  9s vcjob default/unnamed retries: 0
  19s podgroup default/low minMember: 3
  19s podgroup default/low minResources: {cpu: 3.0}
  19s podgroup default/low phase: Inqueue
  19s podgroup default/unnamed minMember: 3
  19s podgroup default/unnamed minResources: {cpu: 3.0}
  19s podgroup default/unnamed phase: Running
  19s pods default/low-w: {Pending: 3}
  19s pods default/unnamed-w: {Running: 3}
  19s vcjob default/low phase: Pending
  19s vcjob default/low retries: 0
  19s vcjob default/unnamed phase: Running
  19s vcjob default/unnamed retries: 0
messages:
- 'Pod low-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod unnamed-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup low-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup unnamed-UID: Scheduled: pod group is ready'
- 'PodGroup unnamed-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 2/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is low-w-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is low-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job unnamed: PodGroupPending: PodGroup default:unnamed unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is unnamed-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod low-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is low-w-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod low-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is low-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod unnamed-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is unnamed-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup low-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is low-w-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup low-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is low-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup unnamed-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is unnamed-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod low-w-N: FailedScheduling: Pod default/low-w-N can possibly be assigned to n, once minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod low-w-N: FailedScheduling: Pod default/low-w-N can possibly be assigned to n'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup unnamed-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 2/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable'
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'Job unnamed: PodGroupPending: PodGroup default:unnamed unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job unnamed: PodGroupPending: PodGroup default:unnamed unschedule,reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'Pod low-w-N: FailedScheduling: 2/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable'
- 'Pod low-w-N: FailedScheduling: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'Pod unnamed-w-N: FailedScheduling: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'PodGroup low-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable'
- 'PodGroup low-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'PodGroup unnamed-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job unnamed: PodGroupPending: PodGroup default:unnamed unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.9.0]
messages:
- 'Job low: PodGroupError: Failed to create PodGroup, err: Operation cannot be fulfilled on podgroups.scheduling.volcano.sh "low-UID": the object has been modified; please apply your changes to the latest version and try again'
---
releases: [v1.13.0]
messages:
- 'PodGroup unnamed-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
