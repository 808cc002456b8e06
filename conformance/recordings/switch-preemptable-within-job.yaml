v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 18f09660}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 18f09660}
---
releases: [v1.9.0, v1.10.2]
facts:
  9s podgroup default/both minMember: 1
  9s podgroup default/both minResources: {}
  9s podgroup default/both phase: Running
  9s pods default/marked: {Running: 1}
  19s podgroup default/both minMember: 1
  19s podgroup default/both minResources: {}
  19s podgroup default/both phase: Running
messages:
- 'PodGroup both: Scheduled: pod group is ready'
---
releases: [v1.9.0]
facts:
  19s evicted default/marked: true
  19s pods default/urgent: {Running: 1}
messages:
- 'Pod marked: Evict: Pod is evicted, because of preempt'
- 'Pod urgent: FailedScheduling: Pod default/urgent can possibly be assigned to n, once resource is released'
- 'PodGroup both: Evict: preempt'
- 'PodGroup both: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 Releasing, 1 minAvailable'
---
releases: [v1.10.2]
facts:
  19s pods default/marked: {Running: 1}
  19s pods default/urgent: {Pending: 1}
messages:
- 'Pod urgent: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
