v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 3cd9482b}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 3cd9482b}
---
releases: [v1.14.4, v1.15.1]
facts:
  9s podgroup default/slow minMember: 1
  9s podgroup default/slow minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 10000.0, volcano.sh/vgpu-number: 1.0}
  9s podgroup default/slow phase: Running
  9s podgroup default/stays minMember: 1
  9s podgroup default/stays minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 10000.0, volcano.sh/vgpu-number: 1.0}
  9s podgroup default/stays phase: Running
  9s pods default/slow: {Running: 1}
  9s pods default/stays: {Running: 1}
  19s podgroup default/next minMember: 1
  19s podgroup default/next minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 10000.0, volcano.sh/vgpu-number: 1.0}
  19s podgroup default/slow minMember: 1
  19s podgroup default/slow minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 10000.0, volcano.sh/vgpu-number: 1.0}
  19s podgroup default/slow phase: Inqueue
  19s podgroup default/stays minMember: 1
  19s podgroup default/stays minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 10000.0, volcano.sh/vgpu-number: 1.0}
  19s podgroup default/stays phase: Running
  19s pods default/slow: {Terminating: 1}
  19s pods default/stays: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.14.4]
facts:
  19s podgroup default/next phase: Inqueue
  19s pods default/next: {Pending: 1}
messages:
- 'Pod next: FailedScheduling: 0/1 nodes are unavailable: 1 hami-vgpuDeviceSharing error.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is next: 0/1 nodes are unavailable: 1 hami-vgpuDeviceSharing error.'
---
releases: [v1.15.1]
facts:
  19s podgroup default/next phase: Running
  19s pods default/next: {Running: 1}
