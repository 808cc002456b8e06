v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 86035fb2}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 86035fb2}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 1.0}
  9s podgroup default/first phase: Running
  9s podgroup default/second minMember: 1
  9s podgroup default/second minResources: {cpu: 1.0}
  9s pods default/first: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.13.0]
facts:
  9s podgroup default/second phase: Running
  9s pods default/second: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
---
releases: [v1.14.4]
facts:
  9s podgroup default/second phase: Inqueue
  9s pods default/second: {Pending: 1}
messages:
- 'Pod second: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t have free ports for the requested pod ports.'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is second: 0/1 nodes are unavailable: 1 node(s) didn''t have free ports for the requested pod ports.'
