v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: b956d60e}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: b956d60e}
---
releases: [v1.10.2, v1.11.2]
facts:
  9s podgroup default/train minMember: 2
  9s podgroup default/train minResources: {cpu: 2.0}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 2}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
  19s podgroup default/train minMember: 2
  19s podgroup default/train minResources: {cpu: 2.0}
  19s vcjob default/train phase: Running
messages:
- 'Job train: ExecuteAction: Start to execute action RestartTask '
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.10.2]
facts:
  19s podgroup default/train phase: Unknown
  19s pods default/train-w: {Failed: 1, Running: 1}
  19s vcjob default/train retries: 0
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Failed, 1 Running, 2 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 Failed, 1 Running, 2 minAvailable'
---
releases: [v1.11.2]
facts:
  19s podgroup default/train phase: Running
  19s pods default/train-w: {Running: 2}
  19s vcjob default/train retries: 1
