v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: e8246d30}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: e8246d30}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: e8246d30}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: e8246d30}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: e8246d30}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: e8246d30}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: e8246d30}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: e8246d30}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: e8246d30}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 3
  9s podgroup default/a minResources: {cpu: 3.0}
  9s podgroup default/a phase: Running
  9s pods default/a-default0: {Running: 2}
  9s pods default/a-y: {Pending: 1, Running: 2}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod a-y-N: FailedScheduling: pod group is not ready, 1 Pending, 3 minAvailable, 4 Binding; Pending: 1 Unschedulable'
- 'Pod a-y-N: FailedScheduling: pod group is not ready, 1 Pending, 3 minAvailable, 4 Running; Pending: 1 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod a-y-N: FailedScheduling: pod group is ready, 1 Pending, 3 minAvailable, 4 Binding; Pending: 1 Unschedulable'
- 'Pod a-y-N: FailedScheduling: pod group is ready, 1 Pending, 3 minAvailable, 4 Running; Pending: 1 Unschedulable'
- 'PodGroup a-UID: Unschedulable: 1/5 tasks in gang unschedulable: pod group is ready, 1 Pending, 3 minAvailable, 4 Binding; Pending: 1 Unschedulable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Pod a-y-N: FailedScheduling: all nodes are unavailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 1/5 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 minAvailable, 4 Binding; Pending: 1 Unschedulable'
