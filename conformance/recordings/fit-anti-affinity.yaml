v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: '62034732'}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: '62034732'}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: '62034732'}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: '62034732'}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: '62034732'}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: '62034732'}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: '62034732'}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: '62034732'}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: '62034732'}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/fits-w: {n0: 1, n1: 1, n2: 1}
  9s podgroup default/fits minMember: 3
  9s podgroup default/fits minResources: {cpu: 3.0}
  9s podgroup default/fits phase: Running
  9s podgroup default/too-many minMember: 4
  9s podgroup default/too-many minResources: {cpu: 4.0}
  9s podgroup default/too-many phase: Inqueue
  9s pods default/fits-w: {Running: 3}
  9s pods default/too-many-w: {Pending: 4}
  9s vcjob default/fits phase: Running
  9s vcjob default/fits retries: 0
  9s vcjob default/too-many phase: Pending
  9s vcjob default/too-many retries: 0
messages:
- 'PodGroup fits-UID: Scheduled: pod group is ready'
- 'PodGroup fits-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup too-many-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job too-many: PodGroupPending: PodGroup default:too-many unschedulable, reason: 1/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 1 Unschedulable, 3 Schedulable. Origin reason is too-many-w-3: 0/3 nodes are unavailable: 3 node(s) didn''t match pod anti-affinity rules.'
- 'Pod too-many-w-N: FailedScheduling: 0/3 nodes are unavailable: 3 node(s) didn''t match pod anti-affinity rules.'
- 'PodGroup too-many-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 1 Unschedulable, 3 Schedulable. Origin reason is too-many-w-3: 0/3 nodes are unavailable: 3 node(s) didn''t match pod anti-affinity rules.'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod too-many-w-N: FailedScheduling: Pod default/too-many-w-N can possibly be assigned to n0, once minAvailable is satisfied'
- 'Pod too-many-w-N: FailedScheduling: Pod default/too-many-w-N can possibly be assigned to n1, once minAvailable is satisfied'
- 'Pod too-many-w-N: FailedScheduling: Pod default/too-many-w-N can possibly be assigned to n2, once minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod too-many-w-N: FailedScheduling: Pod default/too-many-w-N can possibly be assigned to n0'
- 'Pod too-many-w-N: FailedScheduling: Pod default/too-many-w-N can possibly be assigned to n1'
- 'Pod too-many-w-N: FailedScheduling: Pod default/too-many-w-N can possibly be assigned to n2'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup fits-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job fits: PodGroupPending: PodGroup default:fits unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job too-many: PodGroupPending: PodGroup default:too-many unschedule,reason: 1/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 1 Unschedulable, 3 Schedulable'
- 'Job too-many: PodGroupPending: PodGroup default:too-many unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Pod too-many-w-N: FailedScheduling: 0/3 nodes are unavailable: 3 plugin InterPodAffinity predicates failed node(s) didn''t match pod anti-affinity rules.'
- 'PodGroup too-many-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 1 Unschedulable, 3 Schedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job fits: PodGroupPending: PodGroup default:fits unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job too-many: PodGroupPending: PodGroup default:too-many unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup fits-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
