v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 3f35d18b}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 3f35d18b}
---
releases: [v1.14.4, v1.15.1]
facts:
  9s podgroup default/pair minMember: 1
  9s podgroup default/pair minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 4000.0, volcano.sh/vgpu-number: 1.0}
  9s podgroup default/pair phase: Running
  9s vcjob default/pair phase: Running
  9s vcjob default/pair retries: 0
messages:
- 'PodGroup pair-UID: Scheduled: pod group is ready'
- 'PodGroup pair-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.14.4]
facts:
  9s pods default/pair-w: {Running: 2}
messages:
- 'PodGroup pair-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding'
---
releases: [v1.15.1]
facts:
  9s pods default/pair-w: {Pending: 1, Running: 1}
messages:
- 'Pod pair-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 hami-vgpuDeviceSharing error.'
- 'PodGroup pair-UID: Unschedulable: 1/2 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is pair-w-1: 0/1 nodes are unavailable: 1 hami-vgpuDeviceSharing error.'
