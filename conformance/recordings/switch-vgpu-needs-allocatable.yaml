v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: bc8a704d}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: bc8a704d}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/too-large minMember: 1
  9s podgroup default/too-large minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 20000.0, volcano.sh/vgpu-number: 1.0}
  9s podgroup default/too-large phase: Inqueue
  9s pods default/too-large: {Pending: 1}
---
releases: [v1.13.0]
messages:
- 'Pod too-large: FailedScheduling: 0/1 nodes are unavailable: 1 hami-vgpuDeviceSharing error.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is too-large: 0/1 nodes are unavailable: 1 hami-vgpuDeviceSharing error.'
---
releases: [v1.14.4]
incidents:
  scheduler crash: 'panic: runtime error: invalid memory address or nil pointer dereference [recovered, repanicked]'
messages:
- 'Pod too-large: FailedScheduling: Pod default/too-large can possibly be assigned to node-a, once minAvailable is satisfied'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Allocated, 1 minAvailable'
