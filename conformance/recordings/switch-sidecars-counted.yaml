v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 8c6963eb}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 8c6963eb}
---
releases: [v1.9.0, v1.10.2]
facts:
  9s podgroup default/meshed minMember: 1
  9s podgroup default/meshed minResources: {cpu: 5.0}
---
releases: [v1.9.0]
facts:
  9s podgroup default/meshed phase: Running
  9s pods default/meshed: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.10.2]
facts:
  9s podgroup default/meshed phase: Inqueue
  9s pods default/meshed: {Pending: 1}
messages:
- 'Pod meshed: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is meshed: 0/1 nodes are unavailable: 1 Insufficient cpu.'
