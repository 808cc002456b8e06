v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 98214a89}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 98214a89}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 98214a89}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 98214a89}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 98214a89}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 98214a89}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 98214a89}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 98214a89}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 98214a89}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/b minMember: 2
  9s podgroup default/b minResources: {cpu: 4.0}
  9s podgroup default/b phase: Pending
  9s podgroup default/stuck minMember: 3
  9s podgroup default/stuck minResources: {cpu: 6.0}
  9s podgroup default/stuck phase: Inqueue
  9s pods default/stuck-w: {Pending: 3}
  9s queue q state: Open
  9s vcjob default/b phase: Pending
  9s vcjob default/b retries: 0
  9s vcjob default/stuck phase: Pending
  9s vcjob default/stuck retries: 0
  19s podgroup default/b minMember: 2
  19s podgroup default/b minResources: {cpu: 4.0}
  19s podgroup default/b phase: Pending
  19s podgroup default/c minMember: 1
  19s podgroup default/c minResources: {cpu: 2.0}
  19s podgroup default/c phase: Running
  19s podgroup default/stuck minMember: 3
  19s podgroup default/stuck minResources: {cpu: 6.0}
  19s podgroup default/stuck phase: Inqueue
  19s pods default/c-w: {Running: 1}
  19s pods default/stuck-w: {Pending: 3}
  19s queue q state: Open
  19s vcjob default/b phase: Pending
  19s vcjob default/b retries: 0
  19s vcjob default/c phase: Running
  19s vcjob default/c retries: 0
  19s vcjob default/stuck phase: Pending
  19s vcjob default/stuck retries: 0
messages:
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup c-UID: Scheduled: pod group is ready'
- 'PodGroup c-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup stuck-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job stuck: PodGroupPending: PodGroup default:stuck unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is stuck-w-0: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod stuck-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod stuck-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is stuck-w-0: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup stuck-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is stuck-w-0: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup b-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup b-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup c-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job c: PodGroupPending: PodGroup default:c unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job stuck: PodGroupPending: PodGroup default:stuck unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job stuck: PodGroupPending: PodGroup default:stuck unschedule,reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'Pod stuck-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 plugin NodeAffinity predicates failed node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod stuck-w-N: FailedScheduling: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'PodGroup stuck-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job c: PodGroupPending: PodGroup default:c unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job stuck: PodGroupPending: PodGroup default:stuck unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup c-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
