v1.10.2: {kubernetes: v1.34.3, runs: 2, digest: '90440111'}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: '90440111'}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s claims default/far: {Bound: 1}
  9s claims default/near: {Bound: 1}
  9s nodes default/on-a: {a: 1}
  9s nodes default/on-b: {b: 1}
  9s podgroup default/on-a minMember: 1
  9s podgroup default/on-a minResources: {cpu: 4.0}
  9s podgroup default/on-a phase: Running
  9s podgroup default/on-b minMember: 1
  9s podgroup default/on-b minResources: {cpu: 4.0}
  9s podgroup default/on-b phase: Running
  9s pods default/on-a: {Running: 1}
  9s pods default/on-b: {Running: 1}
  19s claims default/far: {Bound: 1}
  19s claims default/near: {Bound: 1}
  19s evicted default/on-b: true
  19s nodes default/near-w: {b: 1}
  19s podgroup default/absent minMember: 1
  19s podgroup default/absent minResources: {cpu: 4.0}
  19s podgroup default/absent phase: Inqueue
  19s podgroup default/far minMember: 1
  19s podgroup default/far minResources: {cpu: 4.0}
  19s podgroup default/far phase: Inqueue
  19s podgroup default/near minMember: 1
  19s podgroup default/near minResources: {cpu: 4.0}
  19s podgroup default/near phase: Running
  19s pods default/absent-w: {Pending: 1}
  19s pods default/far-w: {Pending: 1}
  19s pods default/near-w: {Running: 1}
  19s vcjob default/absent phase: Pending
  19s vcjob default/absent retries: 0
  19s vcjob default/far phase: Pending
  19s vcjob default/far retries: 0
  19s vcjob default/near phase: Running
  19s vcjob default/near retries: 0
messages:
- 'Job near: PodGroupPending: PodGroup default:near unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is near-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'Pod on-b: Evict: Pod is evicted, because of preempt'
- 'PodGroup absent-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup far-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup near-UID: Scheduled: pod group is ready'
- 'PodGroup near-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup near-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is near-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup podgroup-UID: Evict: preempt'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
---
releases: [v1.10.2]
facts:
  19s evicted default/on-a: true
messages:
- 'Job absent: PodGroupPending: PodGroup default:absent unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job absent: PodGroupPending: PodGroup default:absent unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is absent-w-0: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 looking up PVC default/absent: persistentvolumeclaim "absent" not found.'
- 'Job absent: PodGroupPending: PodGroup default:absent unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is absent-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'Job absent: PodGroupPending: PodGroup default:absent unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is absent-w-0: 0/2 nodes are unavailable: 2 looking up PVC default/absent: persistentvolumeclaim "absent" not found.'
- 'Job far: PodGroupPending: PodGroup default:far unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job far: PodGroupPending: PodGroup default:far unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is far-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'Job near: PodGroupPending: PodGroup default:near unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod absent-w-N: FailedScheduling: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 looking up PVC default/absent: persistentvolumeclaim "absent" not found.'
- 'Pod absent-w-N: FailedScheduling: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'Pod absent-w-N: FailedScheduling: 0/2 nodes are unavailable: 2 looking up PVC default/absent: persistentvolumeclaim "absent" not found.'
- 'Pod far-w-N: FailedScheduling: Pod default/far-w-N can possibly be assigned to a, once resource is released'
- 'Pod near-w-N: FailedScheduling: Pod default/near-w-N can possibly be assigned to b, once resource is released'
- 'Pod on-a: Evict: Pod is evicted, because of preempt'
- 'PodGroup absent-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is absent-w-0: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 looking up PVC default/absent: persistentvolumeclaim "absent" not found.'
- 'PodGroup absent-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is absent-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup absent-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is absent-w-0: 0/2 nodes are unavailable: 2 looking up PVC default/absent: persistentvolumeclaim "absent" not found.'
- 'PodGroup far-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'PodGroup far-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is far-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
---
releases: [v1.15.1]
facts:
  19s nodes default/on-a: {a: 1}
  19s podgroup default/on-a minMember: 1
  19s podgroup default/on-a minResources: {cpu: 4.0}
  19s podgroup default/on-a phase: Running
  19s pods default/on-a: {Running: 1}
messages:
- 'Job absent: PodGroupPending: PodGroup default:absent unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is absent-w-0: 0/2 nodes are unavailable: 2 plugin VolumeZone pre-predicates failed persistentvolumeclaim "absent" not found.'
- 'Job far: PodGroupPending: PodGroup default:far unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is far-w-0: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t match PersistentVolume''s node affinity.'
- 'Job far: PodGroupPending: PodGroup default:far unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is far-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'Pod absent-w-N: FailedScheduling: 0/2 nodes are unavailable: 2 plugin VolumeZone pre-predicates failed persistentvolumeclaim "absent" not found.'
- 'Pod far-w-N: FailedScheduling: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t match PersistentVolume''s node affinity.'
- 'Pod far-w-N: FailedScheduling: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'Pod near-w-N: FailedScheduling: Pod default/near-w-N can possibly be assigned to b, once resource is released and minAvailable is satisfied'
- 'PodGroup absent-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is absent-w-0: 0/2 nodes are unavailable: 2 plugin VolumeZone pre-predicates failed persistentvolumeclaim "absent" not found.'
- 'PodGroup far-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is far-w-0: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t match PersistentVolume''s node affinity.'
- 'PodGroup far-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is far-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup near-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
