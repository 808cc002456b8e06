v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: eb66e808}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 3, digest: eb66e808}
---
releases: [v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/train minMember: 2
  9s podgroup default/train minResources: {cpu: 4.0}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 2}
  9s queue team state: Open
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
  19s podgroup default/train minMember: 2
  19s podgroup default/train minResources: {cpu: 4.0}
  19s podgroup default/train phase: Pending
  19s queue team state: Open
  19s vcjob default/train retries: 1
messages:
- 'Job train: ExecuteAction: Start to execute action RestartTask '
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
- 'PodGroup train-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
---
releases: [v1.15.1]
facts:
  19s vcjob default/train phase: Restarting
---
releases: [v1.16.0-alpha.1]
facts:
  19s pods default/train-w: {Pending: 2}
  19s vcjob default/train phase: Pending
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'Pod train-w-N: FailedScheduling: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup train-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
