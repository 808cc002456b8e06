v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: b3d37113}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: b3d37113}
---
releases: [v1.9.0, v1.10.2]
facts:
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {}
messages:
- 'PodGroup train: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.9.0]
facts:
  9s podgroup default/train phase: Inqueue
  9s pods default/worker: {Pending: 1}
messages:
- 'Pod worker: FailedScheduling: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup train: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.10.2]
facts:
  9s podgroup default/train phase: Running
  9s pods default/worker: {Running: 1}
messages:
- 'PodGroup train: Scheduled: pod group is ready'
