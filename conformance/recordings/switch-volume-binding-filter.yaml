v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: e505fda2}
---
releases: [v1.15.1]
facts:
  9s podgroup default/reader minMember: 1
  9s podgroup default/reader minResources: {cpu: 1.0, memory: 2147483648.0}
  9s podgroup default/reader phase: Running
  9s pods default/reader: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
