v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: a99835f4}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: a99835f4}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: a99835f4}
---
releases: [v1.8.2, v1.12.2, v1.13.0]
facts:
  9s podgroup default/infer minMember: 1
  9s podgroup default/infer minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 4000.0, volcano.sh/vgpu-number: 1.0}
---
releases: [v1.8.2, v1.12.2]
facts:
  9s podgroup default/infer phase: Running
  9s pods default/infer: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.8.2]
incidents:
  unknown plugin deviceshare: Failed to get plugin deviceshare.
---
releases: [v1.13.0]
facts:
  9s podgroup default/infer phase: Inqueue
  9s pods default/infer: {Pending: 1}
messages:
- 'Pod infer: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient volcano.sh/vgpu-memory.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is infer: 0/1 nodes are unavailable: 1 Insufficient volcano.sh/vgpu-memory.'
