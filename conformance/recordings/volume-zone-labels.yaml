v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: a02ea403}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: a02ea403}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s claims default/far: {Bound: 1}
  9s claims default/old: {Bound: 1}
  9s nodes default/far: {bare: 1}
  9s nodes default/old: {small: 1}
  9s podgroup default/far minMember: 1
  9s podgroup default/far minResources: {cpu: 1.0}
  9s podgroup default/far phase: Running
  9s podgroup default/old minMember: 1
  9s podgroup default/old minResources: {cpu: 2.0}
  9s podgroup default/old phase: Running
  9s podgroup default/too-big minMember: 1
  9s podgroup default/too-big minResources: {cpu: 2.0}
  9s podgroup default/too-big phase: Inqueue
  9s pods default/far: {Running: 1}
  9s pods default/old: {Running: 1}
  9s pods default/too-big: {Pending: 1}
messages:
- 'Pod too-big: FailedScheduling: 0/3 nodes are unavailable: 1 node(s) had no available volume zone, 2 Insufficient cpu.'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is too-big: 0/3 nodes are unavailable: 1 node(s) had no available volume zone, 2 Insufficient cpu.'
---
releases: [v1.15.1]
messages:
- 'PodGroup podgroup-6fb49f24-1bdb-4b44-a8c2-N: Scheduled: pod group is ready'
- 'PodGroup podgroup-6fb49f24-1bdb-4b44-a8c2-N: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
