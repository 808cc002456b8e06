v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: a17aeb44}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: a17aeb44}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 1.0, volcano.sh/vgpu-memory-percentage: 60.0, volcano.sh/vgpu-number: 1.0}
  9s podgroup default/first phase: Running
  9s podgroup default/second minMember: 1
  9s podgroup default/second minResources: {cpu: 1.0, volcano.sh/vgpu-memory-percentage: 60.0, volcano.sh/vgpu-number: 1.0}
  9s podgroup default/second phase: Inqueue
  9s pods default/first: {Running: 1}
  9s pods default/second: {Pending: 1}
messages:
- 'Pod second: FailedScheduling: 0/1 nodes are unavailable: 1 hami-vgpuDeviceSharing error.'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is second: 0/1 nodes are unavailable: 1 hami-vgpuDeviceSharing error.'
---
releases: [v1.13.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
---
releases: [v1.14.4]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
