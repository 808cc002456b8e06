v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: e84ef6a2}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: e84ef6a2}
---
releases: [v1.9.0, v1.10.2]
facts:
  9s podgroup default/serve minMember: 1
  9s podgroup default/serve minResources: {cpu: 1.0}
  9s podgroup default/serve phase: Running
  9s pods default/serve: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.9.0]
facts:
  9s nodes default/serve: {large: 1}
---
releases: [v1.10.2]
facts:
  9s nodes default/serve: {small: 1}
