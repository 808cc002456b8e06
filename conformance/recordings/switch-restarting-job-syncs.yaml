v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: a6991416}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: a6991416}
---
releases: [v1.10.2, v1.11.2]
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
- 'Job train: CommandIssued: Start to execute command RestartJob, and clean it up to make sure executed not more than once.'
- 'Job train: ExecuteAction: Start to execute action RestartJob '
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup train-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.10.2]
facts:
  19s vcjob default/train phase: Pending
---
releases: [v1.11.2]
facts:
  19s vcjob default/train phase: Restarting
