v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 3abd0005}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 3abd0005}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 3abd0005}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 3abd0005}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 3abd0005}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 3abd0005}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3abd0005}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 3abd0005}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3abd0005}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 2
  9s podgroup default/a minResources: {cpu: 2.0}
  9s podgroup default/a phase: Running
  9s pods default/a-w: {Running: 2}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  19s vcjob default/a phase: Aborted
  19s vcjob default/a retries: 0
  29s podgroup default/a minMember: 2
  29s podgroup default/a minResources: {cpu: 2.0}
  29s podgroup default/a phase: Running
  29s pods default/a-w: {Running: 2}
  29s vcjob default/a phase: Running
  29s vcjob default/a retries: 1
  39s vcjob default/a phase: Terminated
  39s vcjob default/a retries: 1
messages:
- 'Job a: CommandIssued: Start to execute command AbortJob, and clean it up to make sure executed not more than once.'
- 'Job a: CommandIssued: Start to execute command ResumeJob, and clean it up to make sure executed not more than once.'
- 'Job a: CommandIssued: Start to execute command TerminateJob, and clean it up to make sure executed not more than once.'
- 'Job a: ExecuteAction: Start to execute action AbortJob '
- 'Job a: ExecuteAction: Start to execute action ResumeJob '
- 'Job a: ExecuteAction: Start to execute action TerminateJob '
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
