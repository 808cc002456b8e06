v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 839a6a9f}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 839a6a9f}
---
releases: [v1.14.4, v1.15.1]
facts:
  9s podgroup default/shared minMember: 1
  9s podgroup default/shared minResources: {cpu: 6.0}
---
releases: [v1.14.4]
facts:
  9s podgroup default/shared phase: Running
  9s pods default/shared: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.15.1]
facts:
  9s podgroup default/shared phase: Inqueue
  9s pods default/shared: {Pending: 1}
messages:
- 'Pod shared: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is shared: 0/1 nodes are unavailable: 1 Insufficient cpu.'
