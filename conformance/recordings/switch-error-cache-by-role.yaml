v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: e8c8f6cd}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: e8c8f6cd}
---
releases: [v1.9.0, v1.10.2]
facts:
  9s podgroup default/both minMember: 2
  9s podgroup default/both minResources: {}
---
releases: [v1.9.0]
facts:
  9s podgroup default/both phase: Inqueue
  9s pods default/driver: {Pending: 1}
  9s pods default/executor: {Pending: 1}
messages:
- 'Pod driver: FailedScheduling: Pod default/driver can possibly be assigned to cpu'
- 'Pod executor: FailedScheduling: 0/2 nodes are unavailable: 2 plugin NodeAffinity predicates failed node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup both: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable'
---
releases: [v1.10.2]
facts:
  9s podgroup default/both phase: Running
  9s pods default/driver: {Running: 1}
  9s pods default/executor: {Running: 1}
messages:
- 'PodGroup both: Scheduled: pod group is ready'
- 'PodGroup both: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
