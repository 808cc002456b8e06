v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 4e6272ad}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 4e6272ad}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/cheap minMember: 1
  9s podgroup default/cheap minResources: {cpu: 1.0}
  9s podgroup default/cheap phase: Running
  9s pods default/cheap: {Running: 1}
  19s podgroup default/urgent minMember: 1
  19s podgroup default/urgent minResources: {cpu: 1.0}
  19s vcjob default/urgent retries: 0
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup urgent-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
facts:
  19s evicted default/cheap: true
  19s podgroup default/urgent phase: Running
  19s pods default/urgent-w: {Running: 1}
  19s vcjob default/urgent phase: Running
messages:
- 'Job urgent: PodGroupPending: PodGroup default:urgent unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is urgent-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod cheap: Evict: Pod is evicted, because of preempt'
- 'Pod urgent-w-N: FailedScheduling: Pod default/urgent-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'PodGroup podgroup-UID: Evict: preempt'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'PodGroup urgent-UID: Scheduled: pod group is ready'
- 'PodGroup urgent-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup urgent-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is urgent-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.14.4]
facts:
  19s podgroup default/cheap minMember: 1
  19s podgroup default/cheap minResources: {cpu: 1.0}
  19s podgroup default/cheap phase: Running
  19s podgroup default/urgent phase: Inqueue
  19s pods default/cheap: {Running: 1}
  19s pods default/urgent-w: {Pending: 1}
  19s vcjob default/urgent phase: Pending
messages:
- 'Job urgent: PodGroupPending: PodGroup default:urgent unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod urgent-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup urgent-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
