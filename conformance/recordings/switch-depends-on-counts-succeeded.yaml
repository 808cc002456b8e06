v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 655baa2a}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 655baa2a}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0}
  9s pods default/train-first: {Succeeded: 2}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
  19s podgroup default/train minMember: 1
  19s podgroup default/train minResources: {cpu: 1.0}
  19s pods default/train-first: {Succeeded: 2}
  19s vcjob default/train phase: Running
  19s vcjob default/train retries: 0
messages:
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
facts:
  9s podgroup default/train phase: Completed
  19s podgroup default/train phase: Completed
messages:
- 'Pod train-first-N: FailedScheduling: pod group is not ready, 1 Binding, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod train-first-N: FailedScheduling: pod group is not ready, 1 Pending, 1 Running, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup train-UID: Unschedulable: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.14.4]
facts:
  19s podgroup default/train phase: Running
  19s pods default/train-second: {Running: 1}
varies:
  9s podgroup default/train phase: [Running, Completed]
  9s pods default/train-second: [{Running: 1}, {Bound: 1}]
messages:
- 'Pod train-first-N: FailedScheduling: pod group is ready, 1 Binding, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod train-first-N: FailedScheduling: pod group is ready, 1 Pending, 1 Running, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod train-second-N: FailedScheduling: pod group is ready, 1 Pending, 1 Running, 1 Succeeded, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup train-UID: Unschedulable: 1/2 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
