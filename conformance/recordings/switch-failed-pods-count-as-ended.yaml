v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: d6a753ac}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: d6a753ac}
---
releases: [v1.10.2, v1.11.2]
facts:
  9s podgroup default/one minMember: 1
  9s podgroup default/one minResources: {}
  9s pods default/failing: {Failed: 1}
messages:
- 'PodGroup one: Scheduled: pod group is ready'
---
releases: [v1.10.2]
facts:
  9s podgroup default/one phase: Inqueue
messages:
- 'PodGroup one: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Failed, 1 minAvailable'
---
releases: [v1.11.2]
facts:
  9s podgroup default/one phase: Completed
