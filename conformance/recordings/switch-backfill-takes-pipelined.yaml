v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: a5de417b}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: a5de417b}
---
releases: [v1.8.2, v1.9.0]
facts:
  9s podgroup default/both minMember: 1
  9s podgroup default/both minResources: {}
  9s podgroup default/both phase: Running
  9s pods default/huge: {Pending: 1}
  9s pods default/sized: {Running: 1}
messages:
- 'Pod huge: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup both: Scheduled: pod group is ready'
---
releases: [v1.8.2]
facts:
  9s pods default/tiny: {Pending: 1}
messages:
- 'Pod tiny: FailedScheduling: Pod default/tiny can possibly be assigned to n, once resource is released'
---
releases: [v1.9.0]
facts:
  9s pods default/tiny: {Running: 1}
