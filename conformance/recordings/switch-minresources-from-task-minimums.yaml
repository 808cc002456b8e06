v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 5f3852c1}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 5f3852c1}
---
releases: [v1.9.0, v1.10.2]
facts:
  9s podgroup default/train minMember: 2
  9s queue team state: Open
  9s vcjob default/train retries: 0
messages:
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.9.0]
facts:
  9s podgroup default/train minResources: {cpu: 6.0}
  9s podgroup default/train phase: Pending
  9s vcjob default/train phase: Pending
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup train-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.10.2]
facts:
  9s podgroup default/train minResources: {cpu: 4.0}
  9s podgroup default/train phase: Running
  9s pods default/train-big: {Pending: 1, Running: 1}
  9s pods default/train-small: {Running: 2}
  9s vcjob default/train phase: Running
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Pod train-big-N: FailedScheduling: pod group is not ready, 1 Pending, 2 minAvailable, 3 Binding; Pending: 1 Unschedulable'
- 'Pod train-big-N: FailedScheduling: pod group is not ready, 1 Pending, 2 minAvailable, 3 Running; Pending: 1 Unschedulable'
- 'PodGroup train-UID: Scheduled: pod group is ready'
