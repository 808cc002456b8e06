v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 13e82846}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 13e82846}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 13e82846}
---
releases: [v1.13.0, v1.14.4, v1.15.1]
facts:
  9s podgroup default/shrinks minMember: 1
  9s podgroup default/shrinks minResources: {cpu: 1.0}
  9s podgroup default/shrinks phase: Running
  9s pods default/shrinks: {Running: 1}
  19s podgroup default/new minMember: 1
  19s podgroup default/new minResources: {cpu: 2.0}
  19s podgroup default/shrinks minMember: 1
  19s podgroup default/shrinks minResources: {cpu: 1.0}
  19s podgroup default/shrinks phase: Running
  19s pods default/shrinks: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.14.4, v1.15.1]
facts:
  19s podgroup default/new phase: Inqueue
  19s pods default/new: {Pending: 1}
messages:
- 'Pod new: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is new: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.13.0]
facts:
  19s podgroup default/new phase: Running
  19s pods default/new: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
