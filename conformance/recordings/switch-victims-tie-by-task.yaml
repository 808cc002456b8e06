v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 4a6d2cb5}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 4a6d2cb5}
---
releases: [v1.14.4, v1.15.1]
facts:
  9s podgroup default/older minMember: 1
  9s podgroup default/older minResources: {}
  9s podgroup default/older phase: Running
  9s podgroup default/younger minMember: 1
  9s podgroup default/younger minResources: {}
  9s podgroup default/younger phase: Running
  9s pods default/cheap: {Running: 1}
  9s pods default/dear: {Running: 1}
  19s podgroup default/older minMember: 1
  19s podgroup default/older minResources: {}
  19s podgroup default/urgent minMember: 1
  19s podgroup default/urgent minResources: {cpu: 1.0}
  19s podgroup default/urgent phase: Running
  19s podgroup default/younger minMember: 1
  19s podgroup default/younger minResources: {}
  19s pods default/urgent: {Running: 1}
messages:
- 'Pod urgent: FailedScheduling: Pod default/urgent can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'PodGroup older: Scheduled: pod group is ready'
- 'PodGroup older: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is urgent: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup younger: Scheduled: pod group is ready'
- 'PodGroup younger: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.14.4]
facts:
  19s evicted default/dear: true
  19s podgroup default/older phase: Running
  19s podgroup default/younger phase: Inqueue
  19s pods default/cheap: {Running: 1}
messages:
- 'Pod dear: Evict: Pod is evicted, because of preempt'
- 'PodGroup younger: Evict: preempt'
- 'PodGroup younger: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup younger: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
---
releases: [v1.15.1]
facts:
  19s evicted default/cheap: true
  19s podgroup default/older phase: Inqueue
  19s podgroup default/younger phase: Running
  19s pods default/dear: {Running: 1}
messages:
- 'Pod cheap: Evict: Pod is evicted, because of preempt'
- 'PodGroup older: Evict: preempt'
- 'PodGroup older: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup older: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
