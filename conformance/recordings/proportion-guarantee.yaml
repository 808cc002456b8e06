v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 31c5b38f}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 31c5b38f}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 31c5b38f}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 31c5b38f}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 31c5b38f}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 31c5b38f}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 31c5b38f}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 31c5b38f}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 31c5b38f}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 1
  9s podgroup default/a minResources: {cpu: 1.0}
  9s podgroup default/a phase: Running
  9s pods default/a-w: {Pending: 4, Running: 8}
  9s queue busy state: Open
  9s queue kept state: Open
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 4 Pending, 8 Binding; Pending: 4 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 4 Pending, 8 Running; Pending: 4 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod a-w-N: FailedScheduling: pod group is ready, 1 minAvailable, 4 Pending, 8 Binding; Pending: 4 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is ready, 1 minAvailable, 4 Pending, 8 Running; Pending: 4 Unschedulable'
- 'PodGroup a-UID: Unschedulable: 4/12 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Pending, 8 Binding; Pending: 4 Unschedulable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod a-w-N: FailedScheduling: all nodes are unavailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 4/12 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Pending, 8 Binding; Pending: 4 Unschedulable'
