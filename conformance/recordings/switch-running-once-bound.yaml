v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 9a1c502d}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 9a1c502d}
---
releases: [v1.12.2, v1.13.0]
facts:
  9s podgroup default/one minMember: 1
  9s podgroup default/one minResources: {cpu: 1.0}
  9s podgroup default/one phase: Running
  9s pods default/one: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.13.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
