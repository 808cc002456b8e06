v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: dec49261}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: dec49261}
---
releases: [v1.8.2, v1.9.0]
facts:
  19s podgroup default/choosy minMember: 1
  19s podgroup default/choosy minResources: {cpu: 1.0}
  19s podgroup default/choosy phase: Running
  19s pods default/choosy: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.8.2]
facts:
  19s nodes default/choosy: {z-last: 1}
---
releases: [v1.9.0]
facts:
  19s nodes default/choosy: {a-first: 1}
