v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: fd43627e}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: fd43627e}
---
releases: [v1.11.2, v1.12.2]
facts:
  9s podgroup default/fits minMember: 1
  9s podgroup default/fits minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 4000.0, volcano.sh/vgpu-number: 1.0}
  9s podgroup default/too-large minMember: 1
  9s podgroup default/too-large minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 20000.0, volcano.sh/vgpu-number: 1.0}
  9s podgroup default/too-large phase: Inqueue
  9s pods default/too-large: {Pending: 1}
---
releases: [v1.11.2]
facts:
  9s podgroup default/fits phase: Running
  9s pods default/fits: {Running: 1}
messages:
- 'Pod too-large: FailedScheduling: 0/1 nodes are unavailable: 1 hami-vgpuDeviceSharing not enough gpu fitted on this node.'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is too-large: 0/1 nodes are unavailable: 1 hami-vgpuDeviceSharing not enough gpu fitted on this node.'
---
releases: [v1.12.2]
facts:
  9s podgroup default/fits phase: Inqueue
  9s pods default/fits: {Pending: 1}
messages:
- 'Pod fits: FailedScheduling: 0/1 nodes are unavailable: 1 node not initialized with devicehamivgpu.'
- 'Pod too-large: FailedScheduling: 0/1 nodes are unavailable: 1 node not initialized with devicehamivgpu.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is fits: 0/1 nodes are unavailable: 1 node not initialized with devicehamivgpu.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is too-large: 0/1 nodes are unavailable: 1 node not initialized with devicehamivgpu.'
