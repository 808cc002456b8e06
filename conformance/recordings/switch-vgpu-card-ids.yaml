v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 77ecc4cb}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 3, digest: 77ecc4cb}
---
releases: [v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/infer minMember: 1
  9s podgroup default/infer minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 4000.0, volcano.sh/vgpu-number: 1.0}
---
releases: [v1.15.1]
facts:
  9s podgroup default/infer phase: Running
  9s pods default/infer: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.16.0-alpha.1]
facts:
  9s podgroup default/infer phase: Inqueue
  9s pods default/infer: {Pending: 1}
messages:
- 'Pod infer: FailedScheduling: 0/1 nodes are unavailable: 1 hami-vgpuDeviceSharing error.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is infer: 0/1 nodes are unavailable: 1 hami-vgpuDeviceSharing error.'
