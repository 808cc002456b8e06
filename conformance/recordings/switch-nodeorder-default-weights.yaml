v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: bdd13761}
---
releases: [v1.8.2]
facts:
  9s nodes default/web: {small: 1}
  9s podgroup default/web minMember: 1
  9s podgroup default/web minResources: {cpu: 3.0}
  9s podgroup default/web phase: Running
  9s pods default/web: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
