v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 00f81d6b}
---
releases: [v1.8.2]
facts:
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 1}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
  19s podgroup default/train minMember: 1
  19s podgroup default/train minResources: {cpu: 1.0}
  19s podgroup default/train phase: Inqueue
  19s pods default/train-w: {Pending: 1}
  19s vcjob default/train phase: Pending
  19s vcjob default/train retries: 0
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job train: PodGroupPending: PodGroup default:train unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod train-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 plugin NodeUnschedulable predicates failed node(s) were unschedulable.'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
