v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 594dcb4b}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 594dcb4b}
---
releases: [v1.9.0, v1.10.2]
facts:
  9s podgroup default/of-a minMember: 1
  9s podgroup default/of-a minResources: {}
  9s podgroup default/of-a phase: Inqueue
  9s podgroup default/of-b minMember: 1
  9s podgroup default/of-b minResources: {}
  9s podgroup default/of-b phase: Inqueue
  9s pods default/of-a: {Pending: 2}
  9s pods default/of-b: {Pending: 2}
  9s queue a state: Open
  9s queue b state: Open
  19s podgroup default/of-a minMember: 1
  19s podgroup default/of-a minResources: {}
  19s podgroup default/of-a phase: Running
  19s podgroup default/of-b minMember: 1
  19s podgroup default/of-b minResources: {}
  19s queue a state: Open
  19s queue b state: Open
messages:
- 'PodGroup of-a: Scheduled: pod group is ready'
---
releases: [v1.9.0]
facts:
  19s podgroup default/of-b phase: Inqueue
  19s pods default/of-a: {Running: 2}
  19s pods default/of-b: {Pending: 2}
messages:
- 'Pod of-a-N: FailedScheduling: 0/1 nodes are unavailable: 1 plugin NodeAffinity predicates failed node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod of-a-N: FailedScheduling: 1/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable'
- 'Pod of-b-N: FailedScheduling: 0/1 nodes are unavailable: 1 plugin NodeAffinity predicates failed node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod of-b-N: FailedScheduling: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 plugin NodeAffinity predicates failed node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod of-b-N: FailedScheduling: 1/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable'
- 'PodGroup of-a: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable'
- 'PodGroup of-b: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable'
---
releases: [v1.10.2]
facts:
  19s podgroup default/of-b phase: Running
  19s pods default/of-a: {Pending: 1, Running: 1}
  19s pods default/of-b: {Pending: 1, Running: 1}
messages:
- 'Pod of-a-N: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod of-a-N: FailedScheduling: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod of-b-N: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod of-b-N: FailedScheduling: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup of-a: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable. Origin reason is of-a-0: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup of-a: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable. Origin reason is of-a-1: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup of-b: Scheduled: pod group is ready'
- 'PodGroup of-b: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable. Origin reason is of-b-0: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
