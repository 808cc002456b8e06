v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 78c80918}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 78c80918}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 78c80918}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 78c80918}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 78c80918}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 78c80918}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 78c80918}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 78c80918}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s podgroup default/train minMember: 2
  9s podgroup default/train minResources: {cpu: 2.0}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 2}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
  19s pods default/train-w: {Terminating: 2}
  19s vcjob default/train retries: 0
  29s vcjob default/train phase: Aborted
  29s vcjob default/train retries: 0
messages:
- 'Job train: CommandIssued: Start to execute command AbortJob, and clean it up to make sure executed not more than once.'
- 'Job train: ExecuteAction: Start to execute action AbortJob '
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.16.0-alpha.1]
messages:
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0]
facts:
  19s vcjob default/train phase: Aborted
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.14.4, v1.16.0-alpha.1]
facts:
  19s vcjob default/train phase: Aborting
---
releases: [v1.13.0]
messages:
- 'PodGroup train-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
---
releases: [v1.14.4]
messages:
- 'PodGroup train-9ce94516-84e6-4b97-a30e-N: Scheduled: pod group is ready'
- 'PodGroup train-9ce94516-84e6-4b97-a30e-N: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup train-9ce94516-84e6-4b97-a30e-N: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.16.0-alpha.1]
messages:
- 'PodGroup train-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
