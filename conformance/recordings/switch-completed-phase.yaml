v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 0a73238a}
---
releases: [v1.8.2]
facts:
  9s podgroup default/one minMember: 1
  9s podgroup default/one minResources: {}
  9s podgroup default/one phase: Completed
  9s pods default/only: {Succeeded: 1}
messages:
- 'PodGroup one: Scheduled: pod group is ready'
