v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 9bac2a2f}
---
releases: [v1.8.2]
facts:
  9s podgroup default/one minMember: 1
  9s podgroup default/one minResources: {}
  9s podgroup default/one phase: Running
  9s pods default/only: {Running: 1}
  19s podgroup default/one minMember: 1
  19s podgroup default/one minResources: {}
  19s podgroup default/one phase: Inqueue
messages:
- 'PodGroup one: Scheduled: pod group is ready'
- 'PodGroup one: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
