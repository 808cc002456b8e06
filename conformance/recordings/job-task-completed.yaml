v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: e521b9df}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: e521b9df}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: e521b9df}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: e521b9df}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: e521b9df}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: e521b9df}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: e521b9df}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: e521b9df}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: e521b9df}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 4
  9s podgroup default/a minResources: {cpu: 4.0}
  9s podgroup default/a phase: Running
  9s pods default/a-launcher: {Running: 1}
  9s pods default/a-worker: {Running: 3}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  19s pods default/a-launcher: {Succeeded: 1}
  19s vcjob default/a phase: Completed
  19s vcjob default/a retries: 0
messages:
- 'Job a: ExecuteAction: Start to execute action CompleteJob '
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'
