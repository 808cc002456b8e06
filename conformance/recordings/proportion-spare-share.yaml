v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 0e68007c}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 0e68007c}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 0e68007c}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 0e68007c}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 0e68007c}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 0e68007c}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 0e68007c}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 0e68007c}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 0e68007c}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 1
  9s podgroup default/a minResources: {cpu: 1.0}
  9s podgroup default/a phase: Inqueue
  9s podgroup default/b minMember: 1
  9s podgroup default/b minResources: {cpu: 1.0}
  9s podgroup default/b phase: Inqueue
  9s podgroup default/c minMember: 1
  9s podgroup default/c minResources: {cpu: 1.0}
  9s podgroup default/c phase: Inqueue
  9s pods default/a-w: {Pending: 2}
  9s pods default/b-w: {Pending: 12}
  9s pods default/blocker: {Running: 1}
  9s pods default/c-w: {Pending: 14}
  9s queue a state: Open
  9s queue b state: Open
  9s queue c state: Open
  9s vcjob default/a phase: Pending
  9s vcjob default/a retries: 0
  9s vcjob default/b phase: Pending
  9s vcjob default/b retries: 0
  9s vcjob default/c phase: Pending
  9s vcjob default/c retries: 0
  19s podgroup default/a minMember: 1
  19s podgroup default/a minResources: {cpu: 1.0}
  19s podgroup default/a phase: Running
  19s podgroup default/b minMember: 1
  19s podgroup default/b minResources: {cpu: 1.0}
  19s podgroup default/b phase: Running
  19s podgroup default/c minMember: 1
  19s podgroup default/c minResources: {cpu: 1.0}
  19s podgroup default/c phase: Running
  19s pods default/a-w: {Running: 2}
  19s pods default/b-w: {Pending: 8, Running: 4}
  19s pods default/c-w: {Pending: 6, Running: 8}
  19s queue a state: Open
  19s queue b state: Open
  19s queue c state: Open
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 0
  19s vcjob default/b phase: Running
  19s vcjob default/b retries: 0
  19s vcjob default/c phase: Running
  19s vcjob default/c retries: 0
messages:
- 'Pod a-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod c-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup c-UID: Scheduled: pod group is ready'
- 'PodGroup c-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 1/12 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 12 Pending; Pending: 12 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job c: PodGroupPending: PodGroup default:c unschedulable, reason: 1/14 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 14 Pending; Pending: 14 Unschedulable. Origin reason is c-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 12 Pending; Pending: 12 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod c-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 14 Pending; Pending: 14 Unschedulable. Origin reason is c-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Unschedulable: 12/12 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 12 Pending; Pending: 12 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup c-UID: Unschedulable: 14/14 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 14 Pending; Pending: 14 Unschedulable. Origin reason is c-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 4 Binding, 8 Pending; Pending: 8 Unschedulable'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 4 Running, 8 Pending; Pending: 8 Unschedulable'
- 'Pod c-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 6 Pending, 8 Binding; Pending: 6 Unschedulable'
- 'Pod c-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 6 Pending, 8 Running; Pending: 6 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod b-w-N: FailedScheduling: pod group is ready, 1 minAvailable, 4 Binding, 8 Pending; Pending: 8 Unschedulable'
- 'Pod b-w-N: FailedScheduling: pod group is ready, 1 minAvailable, 4 Running, 8 Pending; Pending: 8 Unschedulable'
- 'Pod c-w-N: FailedScheduling: pod group is ready, 1 minAvailable, 6 Pending, 8 Binding; Pending: 6 Unschedulable'
- 'Pod c-w-N: FailedScheduling: pod group is ready, 1 minAvailable, 6 Pending, 8 Running; Pending: 6 Unschedulable'
- 'PodGroup a-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding'
- 'PodGroup b-UID: Unschedulable: 8/12 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding, 8 Pending; Pending: 8 Unschedulable'
- 'PodGroup c-UID: Unschedulable: 6/14 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 6 Pending, 8 Binding; Pending: 6 Unschedulable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 1/12 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 12 Pending; Pending: 12 Unschedulable'
- 'Job c: PodGroupPending: PodGroup default:c unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job c: PodGroupPending: PodGroup default:c unschedule,reason: 1/14 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 14 Pending; Pending: 14 Unschedulable'
- 'Pod a-w-N: FailedScheduling: 1/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable'
- 'Pod b-w-N: FailedScheduling: 1/12 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 12 Pending; Pending: 12 Unschedulable'
- 'Pod b-w-N: FailedScheduling: all nodes are unavailable'
- 'Pod c-w-N: FailedScheduling: 1/14 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 14 Pending; Pending: 14 Unschedulable'
- 'Pod c-w-N: FailedScheduling: all nodes are unavailable'
- 'PodGroup a-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 12/12 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 12 Pending; Pending: 12 Unschedulable'
- 'PodGroup c-UID: Unschedulable: 14/14 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 14 Pending; Pending: 14 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job c: PodGroupPending: PodGroup default:c unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Binding'
- 'PodGroup b-UID: Unschedulable: 8/12 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Binding, 8 Pending; Pending: 8 Unschedulable'
- 'PodGroup c-UID: Unschedulable: 6/14 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 6 Pending, 8 Binding; Pending: 6 Unschedulable'
