v1.10.2: {kubernetes: v1.34.3, runs: 2, digest: 828b1272}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: 828b1272}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s nodes default/on-a-w: {a: 1}
  9s nodes default/on-b-w: {b: 1}
  9s podgroup default/on-a minMember: 1
  9s podgroup default/on-a minResources: {cpu: 4.0}
  9s podgroup default/on-a phase: Running
  9s podgroup default/on-b minMember: 1
  9s podgroup default/on-b minResources: {cpu: 4.0}
  9s podgroup default/on-b phase: Running
  9s pods default/on-a-w: {Running: 1}
  9s pods default/on-b-w: {Running: 1}
  9s queue blue state: Open
  9s queue red state: Open
  9s vcjob default/on-a phase: Running
  9s vcjob default/on-a retries: 0
  9s vcjob default/on-b phase: Running
  9s vcjob default/on-b retries: 0
  19s claims default/near: {Bound: 1}
  19s podgroup default/near minMember: 1
  19s podgroup default/near minResources: {cpu: 4.0}
  19s podgroup default/on-a minMember: 1
  19s podgroup default/on-a minResources: {cpu: 4.0}
  19s podgroup default/on-b minMember: 1
  19s podgroup default/on-b minResources: {cpu: 4.0}
  19s queue blue state: Open
  19s queue red state: Open
  19s vcjob default/near retries: 0
  19s vcjob default/on-a retries: 0
  19s vcjob default/on-b retries: 0
messages:
- 'Job near: PodGroupPending: PodGroup default:near unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is near-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup near-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup near-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is near-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup on-a-UID: Scheduled: pod group is ready'
- 'PodGroup on-a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup on-b-UID: Scheduled: pod group is ready'
- 'PodGroup on-b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2]
facts:
  19s evicted default/on-a-w: true
  19s nodes default/on-b-w: {b: 1}
  19s podgroup default/near phase: Inqueue
  19s podgroup default/on-a phase: Inqueue
  19s podgroup default/on-b phase: Running
  19s pods default/near-w: {Pending: 1}
  19s pods default/on-a-w: {Pending: 1}
  19s pods default/on-b-w: {Running: 1}
  19s vcjob default/near phase: Pending
  19s vcjob default/on-a phase: Pending
  19s vcjob default/on-b phase: Running
varies:
  9s claims default/near: [{Bound: 1}, {Pending: 1}]
messages:
- 'Job near: PodGroupPending: PodGroup default:near unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job near: PodGroupPending: PodGroup default:near unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Job on-a: PodGroupPending: PodGroup default:on-a unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job on-a: PodGroupPending: PodGroup default:on-a unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Job on-a: PodGroupPending: PodGroup default:on-a unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'Job on-b: PodGroupPending: PodGroup default:on-b unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod near-w-N: FailedScheduling: Pod default/near-w-N can possibly be assigned to a, once resource is released'
- 'Pod near-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod on-a-w-N: Evict: Pod is evicted, because of reclaim'
- 'Pod on-a-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup near-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup on-a-UID: Evict: reclaim'
- 'PodGroup on-a-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'PodGroup on-a-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.15.1]
facts:
  9s claims default/near: {Bound: 1}
  19s evicted default/on-b-w: true
  19s nodes default/near-w: {b: 1}
  19s nodes default/on-a-w: {a: 1}
  19s podgroup default/near phase: Running
  19s podgroup default/on-a phase: Running
  19s podgroup default/on-b phase: Inqueue
  19s pods default/near-w: {Running: 1}
  19s pods default/on-a-w: {Running: 1}
  19s pods default/on-b-w: {Pending: 1}
  19s vcjob default/near phase: Running
  19s vcjob default/on-a phase: Running
  19s vcjob default/on-b phase: Pending
messages:
- 'Job on-b: PodGroupPending: PodGroup default:on-b unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Job on-b: PodGroupPending: PodGroup default:on-b unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'Pod near-w-N: FailedScheduling: Pod default/near-w-N can possibly be assigned to b, once resource is released and minAvailable is satisfied'
- 'Pod on-b-w-N: Evict: Pod is evicted, because of reclaim'
- 'Pod on-b-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup near-UID: Scheduled: pod group is ready'
- 'PodGroup near-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup on-a-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup on-b-UID: Evict: reclaim'
- 'PodGroup on-b-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'PodGroup on-b-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup on-b-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
