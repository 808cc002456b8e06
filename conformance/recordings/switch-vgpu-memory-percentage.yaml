v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: a17aeb44}
---
releases: [v1.12.2]
facts:
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 1.0, volcano.sh/vgpu-memory-percentage: 60.0, volcano.sh/vgpu-number: 1.0}
  9s podgroup default/first phase: Running
  9s podgroup default/second minMember: 1
  9s podgroup default/second minResources: {cpu: 1.0, volcano.sh/vgpu-memory-percentage: 60.0, volcano.sh/vgpu-number: 1.0}
  9s podgroup default/second phase: Running
  9s pods default/first: {Running: 1}
  9s pods default/second: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
