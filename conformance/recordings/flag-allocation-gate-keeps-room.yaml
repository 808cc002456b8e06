v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: f5f48eb9}
---
releases: [v1.15.1]
facts:
  9s nodes default/small: {only: 1}
  9s podgroup default/app minMember: 1
  9s podgroup default/app minResources: {}
  9s podgroup default/app phase: Inqueue
  9s podgroup default/late minMember: 1
  9s podgroup default/late minResources: {}
  9s podgroup default/late phase: Inqueue
  9s podgroup default/later minMember: 1
  9s podgroup default/later minResources: {}
  9s podgroup default/later phase: Running
  9s pods default/homeless: {Pending: 1}
  9s pods default/large: {Pending: 1}
  9s pods default/small: {Running: 1}
  9s queue spark state: Open
messages:
- 'Pod homeless: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod large: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup app: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup app: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is homeless: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup late: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup later: Scheduled: pod group is ready'
- 'PodGroup later: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
