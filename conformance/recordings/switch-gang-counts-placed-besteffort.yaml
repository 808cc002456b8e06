v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 1d2ec75b}
---
releases: [v1.9.0]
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
  19s podgroup default/gang phase: Running
  19s podgroup default/urgent minMember: 1
  19s podgroup default/urgent minResources: {cpu: 2.0}
  19s podgroup default/urgent phase: Inqueue
  19s pods default/gang-monitor: {Pending: 1}
  19s pods default/gang-w: {Running: 2}
  19s pods default/urgent-w: {Pending: 1}
  19s vcjob default/gang phase: Running
  19s vcjob default/gang retries: 0
  19s vcjob default/urgent phase: Pending
  19s vcjob default/urgent retries: 0
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job urgent: PodGroupPending: PodGroup default:urgent unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job urgent: PodGroupPending: PodGroup default:urgent unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod gang-monitor-N: FailedScheduling: 0/1 nodes are unavailable: 1 plugin NodeAffinity predicates failed node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod urgent-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup gang-UID: Scheduled: pod group is ready'
- 'PodGroup gang-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup urgent-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup urgent-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
