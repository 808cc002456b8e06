v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 2a5c9f78}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 2a5c9f78}
---
releases: [v1.12.2, v1.13.0]
facts:
  9s evicted default/lingering: true
  9s podgroup default/cheap minMember: 1
  9s podgroup default/cheap minResources: {cpu: 1.0}
  9s podgroup default/cheap phase: Running
  9s podgroup default/lingering minMember: 1
  9s podgroup default/lingering minResources: {cpu: 1.0}
  9s podgroup default/lingering phase: Inqueue
  9s podgroup default/urgent minMember: 1
  9s podgroup default/urgent minResources: {cpu: 1.0}
  9s podgroup default/urgent phase: Inqueue
  9s pods default/cheap: {Running: 1}
  9s pods default/lingering: {Terminating: 1}
  9s pods default/urgent: {Pending: 1}
  19s evicted default/lingering: true
  19s podgroup default/lingering minMember: 1
  19s podgroup default/lingering minResources: {cpu: 1.0}
  19s podgroup default/lingering phase: Inqueue
  19s podgroup default/thief minMember: 1
  19s podgroup default/thief minResources: {cpu: 1.0}
  19s podgroup default/thief phase: Inqueue
  19s podgroup default/urgent minMember: 1
  19s podgroup default/urgent minResources: {cpu: 1.0}
  19s pods default/lingering: {Terminating: 1}
  19s pods default/thief: {Pending: 1}
  29s evicted default/lingering: true
  29s podgroup default/thief minMember: 1
  29s podgroup default/thief minResources: {cpu: 1.0}
  29s podgroup default/thief phase: Running
  29s podgroup default/urgent minMember: 1
  29s podgroup default/urgent minResources: {cpu: 1.0}
  29s pods default/thief: {Running: 1}
messages:
- 'Pod lingering: Evict: Pod is evicted, because of preempt'
- 'Pod thief: FailedScheduling: Pod default/thief can possibly be assigned to first, once resource is released and minAvailable is satisfied'
- 'Pod urgent: FailedScheduling: Pod default/urgent can possibly be assigned to first, once resource is released and minAvailable is satisfied'
- 'PodGroup podgroup-UID: Evict: preempt'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is urgent: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
---
releases: [v1.12.2]
facts:
  19s evicted default/cheap: true
  19s podgroup default/urgent phase: Running
  19s pods default/urgent: {Running: 1}
  29s evicted default/cheap: true
  29s podgroup default/urgent phase: Running
  29s pods default/urgent: {Running: 1}
messages:
- 'Pod cheap: Evict: Pod is evicted, because of preempt'
- 'Pod urgent: FailedScheduling: Pod default/urgent can possibly be assigned to second, once resource is released and minAvailable is satisfied'
---
releases: [v1.13.0]
facts:
  19s podgroup default/cheap minMember: 1
  19s podgroup default/cheap minResources: {cpu: 1.0}
  19s podgroup default/cheap phase: Running
  19s podgroup default/urgent phase: Inqueue
  19s pods default/cheap: {Running: 1}
  19s pods default/urgent: {Pending: 1}
  29s podgroup default/cheap minMember: 1
  29s podgroup default/cheap minResources: {cpu: 1.0}
  29s podgroup default/cheap phase: Running
  29s podgroup default/urgent phase: Inqueue
  29s pods default/cheap: {Running: 1}
  29s pods default/urgent: {Pending: 1}
messages:
- 'Pod urgent: FailedScheduling: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is urgent: 0/2 nodes are unavailable: 2 Insufficient cpu.'
