v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 22001b97}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 22001b97}
---
releases: [v1.12.2, v1.13.0]
facts:
  9s podgroup default/plain minMember: 1
  9s podgroup default/plain minResources: {cpu: 1.0}
---
releases: [v1.12.2]
facts:
  9s podgroup default/plain phase: Running
  9s pods default/plain: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.13.0]
facts:
  9s podgroup default/plain phase: Inqueue
  9s pods default/plain: {Pending: 1}
messages:
- 'Pod plain: FailedScheduling: 0/1 nodes are unavailable: 1 node group affinity not specified.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is plain: 0/1 nodes are unavailable: 1 node group affinity not specified.'
