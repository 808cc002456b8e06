v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: c13e6266}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: c13e6266}
---
releases: [v1.8.2, v1.9.0]
facts:
  9s podgroup default/batch minMember: 1
  9s podgroup default/batch minResources: {cpu: 4.0}
  9s podgroup default/batch phase: Running
  9s pods default/batch: {Running: 1}
  19s podgroup default/urgent minMember: 1
  19s podgroup default/urgent minResources: {cpu: 4.0}
  19s vcjob default/urgent retries: 0
messages:
- 'Job urgent: PodGroupPending: PodGroup default:urgent unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup urgent-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2]
facts:
  19s podgroup default/batch minMember: 1
  19s podgroup default/batch minResources: {cpu: 4.0}
  19s podgroup default/batch phase: Running
  19s podgroup default/urgent phase: Inqueue
  19s pods default/batch: {Running: 1}
  19s pods default/urgent-w: {Pending: 1}
  19s vcjob default/urgent phase: Pending
messages:
- 'Job urgent: PodGroupPending: PodGroup default:urgent unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod urgent-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup urgent-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.9.0]
facts:
  19s evicted default/batch: true
  19s podgroup default/urgent phase: Running
  19s pods default/urgent-w: {Running: 1}
  19s vcjob default/urgent phase: Running
messages:
- 'Job urgent: PodGroupPending: PodGroup default:urgent unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'Pod batch: Evict: Pod is evicted, because of preempt'
- 'Pod urgent-w-N: FailedScheduling: Pod default/urgent-w-N can possibly be assigned to node-a, once resource is released'
- 'PodGroup podgroup-UID: Evict: preempt'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'PodGroup urgent-UID: Scheduled: pod group is ready'
- 'PodGroup urgent-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
