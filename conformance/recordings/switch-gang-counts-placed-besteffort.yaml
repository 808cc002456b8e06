v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 1d2ec75b}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 1d2ec75b}
---
releases: [v1.8.2, v1.9.0]
facts:
  9s podgroup default/gang minMember: 2
  9s podgroup default/gang minResources: {cpu: 4.0}
  9s podgroup default/gang phase: Running
  9s pods default/gang-monitor: {Pending: 1}
  9s pods default/gang-w: {Running: 2}
  9s vcjob default/gang phase: Running
  9s vcjob default/gang retries: 0
  19s podgroup default/gang minMember: 2
  19s podgroup default/gang minResources: {cpu: 4.0}
  19s podgroup default/urgent minMember: 1
  19s podgroup default/urgent minResources: {cpu: 2.0}
  19s pods default/gang-monitor: {Pending: 1}
  19s vcjob default/gang retries: 0
  19s vcjob default/urgent retries: 0
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job urgent: PodGroupPending: PodGroup default:urgent unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod gang-monitor-N: FailedScheduling: 0/1 nodes are unavailable: 1 plugin NodeAffinity predicates failed node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup gang-UID: Scheduled: pod group is ready'
- 'PodGroup gang-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup urgent-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2]
facts:
  19s evicted default/gang-w: true
  19s podgroup default/gang phase: Inqueue
  19s podgroup default/urgent phase: Running
  19s pods default/gang-w: {Pending: 1, Running: 1}
  19s pods default/urgent-w: {Running: 1}
  19s vcjob default/gang phase: Pending
  19s vcjob default/urgent phase: Running
messages:
- 'Job gang: PodGroupError: Failed to create PodGroup, err: Operation cannot be fulfilled on podgroups.scheduling.volcano.sh "gang-UID": the object has been modified; please apply your changes to the latest version and try again'
- 'Job urgent: PodGroupPending: PodGroup default:urgent unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'Pod gang-w-N: Evict: Pod is evicted, because of preempt'
- 'Pod gang-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod urgent-w-N: FailedScheduling: Pod default/urgent-w-N can possibly be assigned to node-a, once resource is released'
- 'PodGroup gang-UID: Evict: preempt'
- 'PodGroup gang-UID: Unschedulable: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 Running, 2 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup gang-UID: Unschedulable: 1/3 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 Releasing, 1 Running, 2 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup gang-UID: Unschedulable: 2/3 tasks in gang unschedulable: pod group is not ready, 1 Running, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup urgent-UID: Scheduled: pod group is ready'
- 'PodGroup urgent-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
---
releases: [v1.9.0]
facts:
  19s podgroup default/gang phase: Running
  19s podgroup default/urgent phase: Inqueue
  19s pods default/gang-w: {Running: 2}
  19s pods default/urgent-w: {Pending: 1}
  19s vcjob default/gang phase: Running
  19s vcjob default/urgent phase: Pending
messages:
- 'Job urgent: PodGroupPending: PodGroup default:urgent unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod urgent-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup urgent-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
