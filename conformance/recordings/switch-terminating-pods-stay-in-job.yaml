v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: c9a9ef10}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: c9a9ef10}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/train minMember: 2
  9s podgroup default/train minResources: {cpu: 2.0}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 2}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
  19s vcjob default/train retries: 0
  29s vcjob default/train retries: 0
messages:
- 'Job train: ExecuteAction: Start to execute action AbortJob '
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.13.0]
facts:
  19s pods default/train-w: {Terminating: 2}
  19s vcjob default/train phase: Aborted
  29s vcjob default/train phase: Aborted
messages:
- 'PodGroup train-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
---
releases: [v1.14.4]
facts:
  19s podgroup default/train minMember: 2
  19s podgroup default/train minResources: {cpu: 2.0}
  19s podgroup default/train phase: Unknown
  19s pods default/train-w: {Running: 1, Terminating: 1}
  19s vcjob default/train phase: Running
  29s pods default/train-w: {Terminating: 1}
  29s vcjob default/train phase: Aborting
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 Running, 2 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 Running, 2 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
