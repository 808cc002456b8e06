v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 07d31f5e}
---
releases: [v1.8.2]
facts:
  9s nodes default/tiny: {wanted: 1}
  9s podgroup default/tiny minMember: 1
  9s podgroup default/tiny minResources: {}
  9s podgroup default/tiny phase: Running
  9s pods default/tiny: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
