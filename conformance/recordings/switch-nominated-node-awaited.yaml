v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 8254a254}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 8254a254}
---
releases: [v1.12.2, v1.13.0]
facts:
  9s evicted default/cheap: true
  9s podgroup default/cheap minMember: 1
  9s podgroup default/cheap minResources: {cpu: 1.0}
  9s podgroup default/cheap phase: Inqueue
  9s podgroup default/urgent minMember: 1
  9s podgroup default/urgent minResources: {cpu: 1.0}
  9s podgroup default/urgent phase: Inqueue
  9s pods default/cheap: {Terminating: 1}
  9s pods default/urgent: {Pending: 1}
  19s evicted default/cheap: true
  19s podgroup default/cheap minMember: 1
  19s podgroup default/cheap minResources: {cpu: 1.0}
  19s podgroup default/cheap phase: Inqueue
  19s podgroup default/urgent minMember: 1
  19s podgroup default/urgent minResources: {cpu: 1.0}
  19s pods default/cheap: {Terminating: 1}
messages:
- 'Pod cheap: Evict: Pod is evicted, because of preempt'
- 'Pod urgent: FailedScheduling: Pod default/urgent can possibly be assigned to stuck, once resource is released and minAvailable is satisfied'
- 'PodGroup podgroup-UID: Evict: preempt'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is urgent: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
---
releases: [v1.12.2]
facts:
  19s podgroup default/urgent phase: Running
  19s pods default/urgent: {Running: 1}
---
releases: [v1.13.0]
facts:
  19s podgroup default/urgent phase: Inqueue
  19s pods default/urgent: {Pending: 1}
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
