v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 5bbc4958}
---
releases: [v1.15.1]
facts:
  9s podgroup default/p minMember: 1
  9s podgroup default/p minResources: {cpu: 1.0}
  9s podgroup default/p phase: Running
  9s pods default/p: {Running: 1}
  19s podgroup default/p minMember: 1
  19s podgroup default/p minResources: {cpu: 1.0}
  19s podgroup default/p phase: Running
  19s pods default/p: {Running: 1}
  29s podgroup default/p minMember: 1
  29s podgroup default/p minResources: {cpu: 1.0}
  29s podgroup default/p phase: Running
  29s pods default/p: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
