v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: fffc8082}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: fffc8082}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: fffc8082}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: fffc8082}
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s pods default/p: {Pending: 2}
  19s podgroup default/g minMember: 2
  19s podgroup default/g minResources: {}
  19s podgroup default/g phase: Running
  19s pods default/p: {Running: 2}
messages:
- 'PodGroup g: Scheduled: pod group is ready'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup g: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup g: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
