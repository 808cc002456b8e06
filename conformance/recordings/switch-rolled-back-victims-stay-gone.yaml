v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 012a2be9}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 012a2be9}
---
releases: [v1.14.4, v1.15.1]
facts:
  9s podgroup default/spared minMember: 1
  9s podgroup default/spared minResources: {cpu: 1.0}
  9s podgroup default/spared phase: Running
  9s podgroup default/too-large minMember: 1
  9s podgroup default/too-large minResources: {cpu: 3.0}
  9s podgroup default/too-large phase: Inqueue
  9s pods default/spared: {Running: 1}
  9s pods default/too-large: {Pending: 1}
  9s queue a state: Open
  19s podgroup default/same-port minMember: 1
  19s podgroup default/same-port minResources: {}
  19s podgroup default/spared minMember: 1
  19s podgroup default/spared minResources: {cpu: 1.0}
  19s podgroup default/spared phase: Running
  19s podgroup default/too-large minMember: 1
  19s podgroup default/too-large minResources: {cpu: 3.0}
  19s podgroup default/too-large phase: Inqueue
  19s pods default/spared: {Running: 1}
  19s pods default/too-large: {Pending: 1}
  19s queue a state: Open
messages:
- 'Pod too-large: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.14.4]
facts:
  19s podgroup default/same-port phase: Inqueue
  19s pods default/same-port: {Pending: 1}
messages:
- 'Pod same-port: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t have free ports for the requested pod ports.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is same-port: 0/1 nodes are unavailable: 1 node(s) didn''t have free ports for the requested pod ports.'
---
releases: [v1.15.1]
facts:
  19s podgroup default/same-port phase: Running
  19s pods default/same-port: {Running: 1}
