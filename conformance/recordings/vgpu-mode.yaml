v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 90395a30}
---
releases: [v1.15.1]
facts:
  9s podgroup default/any minMember: 1
  9s podgroup default/any minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 3000.0, volcano.sh/vgpu-number: 1.0}
  9s podgroup default/any phase: Running
  9s podgroup default/hami minMember: 1
  9s podgroup default/hami minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 3000.0, volcano.sh/vgpu-number: 1.0}
  9s podgroup default/hami phase: Running
  9s podgroup default/mig minMember: 1
  9s podgroup default/mig minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 3000.0, volcano.sh/vgpu-number: 1.0}
  9s podgroup default/mig phase: Inqueue
  9s pods default/any: {Running: 1}
  9s pods default/hami: {Running: 1}
  9s pods default/mig: {Pending: 1}
messages:
- 'Pod mig: FailedScheduling: 0/1 nodes are unavailable: 1 hami-vgpuDeviceSharing error.'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is mig: 0/1 nodes are unavailable: 1 hami-vgpuDeviceSharing error.'
