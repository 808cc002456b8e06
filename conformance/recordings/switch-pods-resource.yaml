v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: c83e5661}
---
releases: [v1.8.2]
facts:
  9s podgroup default/batch minMember: 1
  9s podgroup default/batch minResources: {cpu: 1.0}
  9s podgroup default/batch phase: Running
  9s pods default/batch-w: {Running: 2}
  9s vcjob default/batch phase: Running
  9s vcjob default/batch retries: 0
  19s evicted default/batch-w: true
  19s podgroup default/batch minMember: 1
  19s podgroup default/batch minResources: {cpu: 1.0}
  19s podgroup default/batch phase: Running
  19s podgroup default/urgent minMember: 1
  19s podgroup default/urgent minResources: {cpu: 1.0}
  19s podgroup default/urgent phase: Running
  19s pods default/batch-w: {Pending: 1, Running: 1}
  19s pods default/urgent-w: {Running: 1}
  19s vcjob default/batch phase: Running
  19s vcjob default/batch retries: 0
  19s vcjob default/urgent phase: Running
  19s vcjob default/urgent retries: 0
messages:
- 'Job batch: PodGroupPending: PodGroup default:batch unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job urgent: PodGroupPending: PodGroup default:urgent unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job urgent: PodGroupPending: PodGroup default:urgent unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'Pod batch-w-N: Evict: Pod is evicted, because of preempt'
- 'Pod batch-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient pods.'
- 'Pod urgent-w-N: FailedScheduling: Pod default/urgent-w-N can possibly be assigned to node-a, once resource is released'
- 'PodGroup batch-UID: Evict: preempt'
- 'PodGroup batch-UID: Scheduled: pod group is ready'
- 'PodGroup batch-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup urgent-UID: Scheduled: pod group is ready'
- 'PodGroup urgent-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup urgent-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
