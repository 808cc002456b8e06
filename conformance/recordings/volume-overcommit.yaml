v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 1faac3f7}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: 1faac3f7}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s claims default/data: {Bound: 1}
  9s podgroup default/little minMember: 1
  9s podgroup default/little minResources: {cpu: 1.0}
  9s podgroup default/little phase: Pending
  9s podgroup default/new minMember: 1
  9s podgroup default/new minResources: {cpu: 8.0}
  9s podgroup default/new phase: Pending
  9s podgroup default/stuck minMember: 1
  9s podgroup default/stuck minResources: {cpu: 8.0}
  9s podgroup default/stuck phase: Inqueue
  9s pods default/little: {Pending: 1}
  9s pods default/new: {Pending: 1}
  9s pods default/stuck: {Pending: 1}
messages:
- 'Pod little: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod new: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.10.2]
messages:
- 'Pod stuck: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: queue resource quota insufficient'
- 'PodGroup podgroup-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.15.1]
messages:
- 'Pod stuck: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match PersistentVolume''s node affinity.'
- 'PodGroup podgroup-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is stuck: 0/1 nodes are unavailable: 1 node(s) didn''t match PersistentVolume''s node affinity.'
- 'PodGroup podgroup-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
- 'PodGroup podgroup-UID: Unschedulable: resource in cluster is overused: overused cpu'
