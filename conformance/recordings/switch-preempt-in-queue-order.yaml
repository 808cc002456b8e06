v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 2b623247}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 2b623247}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/cheap-blue minMember: 1
  9s podgroup default/cheap-blue minResources: {}
  9s podgroup default/cheap-blue phase: Running
  9s podgroup default/cheap-green minMember: 1
  9s podgroup default/cheap-green minResources: {}
  9s podgroup default/cheap-green phase: Running
  9s pods default/cheap-blue: {Running: 2}
  9s pods default/cheap-green: {Running: 2}
  9s queue blue state: Open
  9s queue green state: Open
  19s evicted default/cheap-green: true
  19s podgroup default/cheap-blue minMember: 1
  19s podgroup default/cheap-blue minResources: {}
  19s podgroup default/cheap-blue phase: Running
  19s podgroup default/cheap-green minMember: 1
  19s podgroup default/cheap-green minResources: {}
  19s podgroup default/cheap-green phase: Running
  19s podgroup default/urgent-blue minMember: 1
  19s podgroup default/urgent-blue minResources: {cpu: 2.0}
  19s podgroup default/urgent-blue phase: Running
  19s podgroup default/urgent-green minMember: 1
  19s podgroup default/urgent-green minResources: {cpu: 2.0}
  19s pods default/cheap-green: {Running: 1}
  19s pods default/urgent-blue: {Running: 1}
  19s queue blue state: Open
  19s queue green state: Open
messages:
- 'Pod cheap-green-N: Evict: Pod is evicted, because of preempt'
- 'PodGroup cheap-blue: Scheduled: pod group is ready'
- 'PodGroup cheap-green: Evict: preempt'
- 'PodGroup cheap-green: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is urgent-green: 0/2 nodes are unavailable: 2 Insufficient cpu.'
---
releases: [v1.13.0]
varies:
  19s evicted default/cheap-blue: [null, true]
  19s podgroup default/urgent-green phase: [Inqueue, Running]
  19s pods default/cheap-blue: [{Running: 2}, {Running: 1}]
  19s pods default/urgent-green: [{Pending: 1}, {Running: 1}]
messages:
- 'Pod urgent-blue: FailedScheduling: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'Pod urgent-green: FailedScheduling: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'Pod urgent-green: FailedScheduling: Pod default/urgent-green can possibly be assigned to best, once resource is released and minAvailable is satisfied'
- 'PodGroup cheap-blue: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Binding'
- 'PodGroup cheap-green: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Binding'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is urgent-blue: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is urgent-green: 0/2 nodes are unavailable: 2 Insufficient cpu.'
---
releases: [v1.14.4]
facts:
  19s evicted default/cheap-blue: true
  19s podgroup default/urgent-green phase: Running
  19s pods default/cheap-blue: {Running: 1}
  19s pods default/urgent-green: {Running: 1}
messages:
- 'Pod cheap-blue-N: Evict: Pod is evicted, because of preempt'
- 'Pod urgent-blue: FailedScheduling: Pod default/urgent-blue can possibly be assigned to best, once resource is released and minAvailable is satisfied'
- 'Pod urgent-green: FailedScheduling: Pod default/urgent-green can possibly be assigned to other, once resource is released and minAvailable is satisfied'
- 'PodGroup cheap-blue: Evict: preempt'
- 'PodGroup cheap-blue: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding'
- 'PodGroup cheap-green: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is urgent-blue: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
