v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 44a9fcc9}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 44a9fcc9}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 44a9fcc9}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 44a9fcc9}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 44a9fcc9}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 44a9fcc9}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 44a9fcc9}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 44a9fcc9}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 44a9fcc9}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 1
  9s podgroup default/a minResources: {cpu: 0.5, memory: 1073741824.0}
  9s podgroup default/a phase: Running
  9s podgroup default/b minMember: 1
  9s podgroup default/b minResources: {cpu: 0.25, memory: 200000000.0}
  9s podgroup default/b phase: Running
  9s pods default/a-w: {Pending: 1, Running: 3}
  9s pods default/b-w: {Pending: 1, Running: 3}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  9s vcjob default/b phase: Running
  9s vcjob default/b retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable, 3 Binding; Pending: 1 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable, 3 Running; Pending: 1 Unschedulable'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable, 3 Binding; Pending: 1 Unschedulable'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable, 3 Running; Pending: 1 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod a-w-N: FailedScheduling: pod group is ready, 1 Pending, 1 minAvailable, 3 Binding; Pending: 1 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is ready, 1 Pending, 1 minAvailable, 3 Running; Pending: 1 Unschedulable'
- 'Pod b-w-N: FailedScheduling: pod group is ready, 1 Pending, 1 minAvailable, 3 Binding; Pending: 1 Unschedulable'
- 'Pod b-w-N: FailedScheduling: pod group is ready, 1 Pending, 1 minAvailable, 3 Running; Pending: 1 Unschedulable'
- 'PodGroup a-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is ready, 1 Pending, 1 minAvailable, 3 Binding; Pending: 1 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is ready, 1 Pending, 1 minAvailable, 3 Binding; Pending: 1 Unschedulable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod a-w-N: FailedScheduling: all nodes are unavailable'
- 'Pod b-w-N: FailedScheduling: all nodes are unavailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable, 3 Binding; Pending: 1 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable, 3 Binding; Pending: 1 Unschedulable'
