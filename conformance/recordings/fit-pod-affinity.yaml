v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 2f315b6b}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 2f315b6b}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 2f315b6b}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 2f315b6b}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 2f315b6b}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 2f315b6b}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 2f315b6b}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 2f315b6b}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 2f315b6b}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/db: {n0: 1}
  9s nodes default/near-w: {n0: 3}
  9s podgroup default/lonely minMember: 1
  9s podgroup default/lonely minResources: {cpu: 1.0}
  9s podgroup default/lonely phase: Inqueue
  9s podgroup default/near minMember: 3
  9s podgroup default/near minResources: {cpu: 3.0}
  9s podgroup default/near phase: Running
  9s pods default/db: {Running: 1}
  9s pods default/lonely-w: {Pending: 1}
  9s pods default/near-w: {Running: 3}
  9s vcjob default/lonely phase: Pending
  9s vcjob default/lonely retries: 0
  9s vcjob default/near phase: Running
  9s vcjob default/near retries: 0
messages:
- 'PodGroup lonely-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup near-UID: Scheduled: pod group is ready'
- 'PodGroup near-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job lonely: PodGroupPending: PodGroup default:lonely unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is lonely-w-0: 0/3 nodes are unavailable: 3 node(s) didn''t match pod affinity rules.'
- 'Pod lonely-w-N: FailedScheduling: 0/3 nodes are unavailable: 3 node(s) didn''t match pod affinity rules.'
- 'PodGroup lonely-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is lonely-w-0: 0/3 nodes are unavailable: 3 node(s) didn''t match pod affinity rules.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup near-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job lonely: PodGroupPending: PodGroup default:lonely unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job lonely: PodGroupPending: PodGroup default:lonely unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Job near: PodGroupPending: PodGroup default:near unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Pod lonely-w-N: FailedScheduling: 0/3 nodes are unavailable: 3 plugin InterPodAffinity predicates failed node(s) didn''t match pod affinity rules.'
- 'PodGroup lonely-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job lonely: PodGroupPending: PodGroup default:lonely unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job near: PodGroupPending: PodGroup default:near unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup near-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
