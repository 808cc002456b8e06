v1.7.0: {kubernetes: v1.25.3, runs: 5, digest: 271ae97e}
v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 271ae97e}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 271ae97e}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 271ae97e}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 271ae97e}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 271ae97e}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 271ae97e}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 271ae97e}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 271ae97e}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 271ae97e}
---
releases: [v1.7.0, v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/mixed minMember: 6
  9s podgroup default/mixed minResources: {cpu: 4.0}
  9s podgroup default/mixed phase: Inqueue
  9s pods default/mixed-helper: {Pending: 2}
  9s pods default/mixed-worker: {Pending: 4}
  9s vcjob default/mixed phase: Pending
  9s vcjob default/mixed retries: 0
  19s podgroup default/mixed minMember: 6
  19s podgroup default/mixed minResources: {cpu: 4.0}
  19s podgroup default/mixed phase: Running
  19s pods default/mixed-helper: {Running: 2}
  19s pods default/mixed-worker: {Running: 4}
  19s vcjob default/mixed phase: Running
  19s vcjob default/mixed retries: 0
messages:
- 'PodGroup mixed-UID: Scheduled: pod group is ready'
- 'PodGroup mixed-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'PodGroup mixed-UID: Unschedulable: 4/6 tasks in gang unschedulable: pod group is not ready, 2 Allocated, 4 Pending, 6 minAvailable; Pending: 1 Unschedulable, 3 Schedulable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job mixed: PodGroupPending: PodGroup default:mixed unschedulable, reason: 1/6 tasks in gang unschedulable: pod group is not ready, 2 Allocated, 4 Pending, 6 minAvailable; Pending: 1 Unschedulable, 3 Schedulable'
- 'Pod mixed-worker-N: FailedScheduling: pod group is not ready, 2 Allocated, 4 Pending, 6 minAvailable; Pending: 1 Unschedulable, 3 Schedulable'
---
releases: [v1.7.0, v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod mixed-helper-N: FailedScheduling: Pod default/mixed-helper-N can possibly be assigned to a'
- 'Pod mixed-worker-N: FailedScheduling: Pod default/mixed-worker-N can possibly be assigned to a'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod mixed-helper-N: FailedScheduling: Pod default/mixed-helper-N can possibly be assigned to a, once minAvailable is satisfied'
- 'Pod mixed-worker-N: FailedScheduling: Pod default/mixed-worker-N can possibly be assigned to a, once minAvailable is satisfied'
---
releases: [v1.7.0, v1.8.2, v1.9.0]
messages:
- 'Job mixed: PodGroupPending: PodGroup default:mixed unschedule,reason: 1/6 tasks in gang unschedulable: pod group is not ready, 2 Allocated, 4 Pending, 6 minAvailable; Pending: 1 Unschedulable, 3 Schedulable'
- 'Job mixed: PodGroupPending: PodGroup default:mixed unschedule,reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'Pod mixed-worker-N: FailedScheduling: 1/6 tasks in gang unschedulable: pod group is not ready, 2 Allocated, 4 Pending, 6 minAvailable; Pending: 1 Unschedulable, 3 Schedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup mixed-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is ready, 6 Binding, 6 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job mixed: PodGroupPending: PodGroup default:mixed unschedulable, reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup mixed-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is not ready, 6 Binding, 6 minAvailable'
