v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: d02e27df}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: d02e27df}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 2}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
messages:
- 'Job train: ExecuteAction: Start to execute action RestartTask '
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
facts:
  19s vcjob default/train phase: Failed
  19s vcjob default/train retries: 2
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Releasing'
- 'PodGroup train-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Binding'
- 'PodGroup train-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Releasing'
---
releases: [v1.14.4]
facts:
  19s podgroup default/train minMember: 1
  19s podgroup default/train minResources: {cpu: 1.0}
  19s podgroup default/train phase: Running
  19s pods default/train-w: {Running: 2}
  19s vcjob default/train phase: Running
  19s vcjob default/train retries: 1
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 Releasing, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding'
