v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: d1687c88}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: d1687c88}
---
releases: [v1.12.2, v1.13.0]
facts:
  9s nodes default/first: {node-a: 1}
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 4000.0, volcano.sh/vgpu-number: 1.0}
  9s podgroup default/first phase: Running
  9s pods default/first: {Running: 1}
  19s nodes default/first: {node-a: 1}
  19s podgroup default/first minMember: 1
  19s podgroup default/first minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 4000.0, volcano.sh/vgpu-number: 1.0}
  19s podgroup default/first phase: Running
  19s podgroup default/next minMember: 1
  19s podgroup default/next minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 2000.0, volcano.sh/vgpu-number: 1.0}
  19s podgroup default/next phase: Running
  19s pods default/first: {Running: 1}
  19s pods default/next: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.12.2]
facts:
  19s nodes default/next: {node-b: 1}
---
releases: [v1.13.0]
facts:
  19s nodes default/next: {node-a: 1}
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
