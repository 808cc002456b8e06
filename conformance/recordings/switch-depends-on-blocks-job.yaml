v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: b1853d86}
---
releases: [v1.8.2]
facts:
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0}
  9s podgroup default/train phase: Running
  9s pods default/train-first: {Pending: 1, Running: 1}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod train-first-N: FailedScheduling: all nodes are unavailable'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
