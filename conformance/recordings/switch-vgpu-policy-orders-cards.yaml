v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: e2bee014}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: e2bee014}
---
releases: [v1.14.4, v1.15.1]
facts:
  9s podgroup default/small minMember: 2
  9s podgroup default/small minResources: {cpu: 2.0, volcano.sh/vgpu-memory: 8000.0, volcano.sh/vgpu-number: 2.0}
  9s podgroup default/small phase: Running
  9s pods default/small-w: {Running: 2}
  9s vcjob default/small phase: Running
  9s vcjob default/small retries: 0
  19s podgroup default/small minMember: 2
  19s podgroup default/small minResources: {cpu: 2.0, volcano.sh/vgpu-memory: 8000.0, volcano.sh/vgpu-number: 2.0}
  19s podgroup default/small phase: Running
  19s podgroup default/whole minMember: 1
  19s podgroup default/whole minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 16000.0, volcano.sh/vgpu-number: 1.0}
  19s pods default/small-w: {Running: 2}
  19s vcjob default/small phase: Running
  19s vcjob default/small retries: 0
messages:
- 'PodGroup small-UID: Scheduled: pod group is ready'
- 'PodGroup small-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup small-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.14.4]
facts:
  19s podgroup default/whole phase: Running
  19s pods default/whole: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.15.1]
facts:
  19s podgroup default/whole phase: Inqueue
  19s pods default/whole: {Pending: 1}
messages:
- 'Pod whole: FailedScheduling: 0/1 nodes are unavailable: 1 hami-vgpuDeviceSharing error.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is whole: 0/1 nodes are unavailable: 1 hami-vgpuDeviceSharing error.'
