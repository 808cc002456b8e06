v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: b6ed4024}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: b6ed4024}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: b6ed4024}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: b6ed4024}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: b6ed4024}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: b6ed4024}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b6ed4024}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: b6ed4024}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b6ed4024}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 3
  9s podgroup default/a minResources: {cpu: 3.0}
  9s podgroup default/a phase: Running
  9s pods default/a-w: {Pending: 3, Running: 5}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  19s podgroup default/a minMember: 3
  19s podgroup default/a minResources: {cpu: 3.0}
  19s podgroup default/a phase: Running
  19s pods default/a-w: {Pending: 1, Running: 7}
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 Pending, 2 Binding, 3 minAvailable, 5 Running; Pending: 1 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 Pending, 3 minAvailable, 7 Running; Pending: 1 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable, 5 Binding; Pending: 3 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable, 5 Running; Pending: 3 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod a-w-N: FailedScheduling: pod group is ready, 1 Pending, 2 Binding, 3 minAvailable, 5 Running; Pending: 1 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is ready, 1 Pending, 3 minAvailable, 7 Running; Pending: 1 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is ready, 3 Pending, 3 minAvailable, 5 Binding; Pending: 3 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is ready, 3 Pending, 3 minAvailable, 5 Running; Pending: 3 Unschedulable'
- 'PodGroup a-UID: Unschedulable: 3/8 tasks in gang unschedulable: pod group is ready, 3 Pending, 3 minAvailable, 5 Binding; Pending: 3 Unschedulable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Pod a-w-N: FailedScheduling: all nodes are unavailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 3/8 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable, 5 Binding; Pending: 3 Unschedulable'
