v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b1d57041}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: b1d57041}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s claims default/far: {Bound: 1}
  9s claims default/near: {Bound: 1}
  9s nodes default/near: {small: 1}
  9s nodes default/plain: {big: 1}
  9s podgroup default/far minMember: 1
  9s podgroup default/far minResources: {cpu: 32.0}
  9s podgroup default/far phase: Inqueue
  9s podgroup default/near minMember: 1
  9s podgroup default/near minResources: {cpu: 1.0}
  9s podgroup default/near phase: Running
  9s podgroup default/plain minMember: 1
  9s podgroup default/plain minResources: {cpu: 32.0}
  9s podgroup default/plain phase: Running
  9s pods default/far: {Pending: 1}
  9s pods default/near: {Running: 1}
  9s pods default/plain: {Running: 1}
messages:
- 'Pod far: FailedScheduling: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is far: 0/2 nodes are unavailable: 2 Insufficient cpu.'
---
releases: [v1.10.2]
messages:
- 'Pod far: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod near: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.15.1]
messages:
- 'Pod far: FailedScheduling: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t match PersistentVolume''s node affinity.'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is far: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t match PersistentVolume''s node affinity.'
