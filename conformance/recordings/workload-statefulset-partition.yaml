v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d38d8360}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: d38d8360}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/db minMember: 1
  9s podgroup default/db minResources: {cpu: 1.0}
  9s podgroup default/db phase: Running
  9s pods default/db: {Running: 3}
  19s podgroup default/db minMember: 1
  19s podgroup default/db minResources: {cpu: 1.0}
  19s podgroup default/db phase: Running
  19s pods default/db: {Pending: 1, Running: 2}
  29s podgroup default/db minMember: 1
  29s podgroup default/db minResources: {cpu: 1.0}
  29s podgroup default/db phase: Running
  29s pods default/db: {Pending: 1, Running: 2}
messages:
- 'Pod db-N: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'StatefulSet db: SuccessfulCreate: create Pod db-N in StatefulSet db successful'
- 'StatefulSet db: SuccessfulDelete: delete Pod db-N in StatefulSet db successful'
---
releases: [v1.10.2]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.15.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 3 Binding'
