v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 9ea37bfd}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 9ea37bfd}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 9ea37bfd}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 9ea37bfd}
---
releases: [v1.8.2, v1.9.0, v1.11.2, v1.12.2]
facts:
  9s podgroup default/misfit minMember: 1
  9s podgroup default/misfit minResources: {}
  9s podgroup default/misfit phase: Inqueue
  9s podgroup default/tiny minMember: 1
  9s podgroup default/tiny minResources: {}
  9s pods default/misfit: {Pending: 1}
---
releases: [v1.8.2, v1.9.0, v1.11.2]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.8.2, v1.12.2]
facts:
  9s podgroup default/tiny phase: Running
  9s pods default/tiny: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Pod misfit: FailedScheduling: 0/1 nodes are unavailable: 1 plugin NodeAffinity predicates failed node(s) didn''t match Pod''s node affinity/selector.'
---
releases: [v1.9.0, v1.11.2]
facts:
  9s podgroup default/tiny phase: Inqueue
  9s pods default/tiny: {Pending: 1}
---
releases: [v1.11.2, v1.12.2]
messages:
- 'Pod misfit: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is misfit: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
---
releases: [v1.9.0]
messages:
- 'Pod tiny: FailedScheduling: all nodes are unavailable'
---
releases: [v1.11.2]
messages:
- 'Pod tiny: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
