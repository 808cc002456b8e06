v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: ef6d6153}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: ef6d6153}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: ef6d6153}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: ef6d6153}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: ef6d6153}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: ef6d6153}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ef6d6153}
v1.15.1: {kubernetes: v1.34.3, runs: 7, digest: ef6d6153}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 3, digest: ef6d6153}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 7
  9s podgroup default/a minResources: {cpu: 14.0, memory: 22548578304.0}
  9s podgroup default/a phase: Running
  9s podgroup default/b minMember: 4
  9s podgroup default/b minResources: {cpu: 4.0, memory: 38654705664.0}
  9s podgroup default/b phase: Running
  9s pods default/a-w: {Running: 7}
  9s pods default/b-w: {Running: 4}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  9s vcjob default/b phase: Running
  9s vcjob default/b retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 7 minAvailable'
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1]
facts:
  9s nodes default/a-w: {b: 1, c: 6}
  9s nodes default/b-w: {a: 1, b: 2, c: 1}
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/7 tasks in gang unschedulable: pod group is ready, 7 Binding, 7 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 7/0 tasks in gang unschedulable: pod group is not ready, 7 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 7/0 tasks in gang unschedulable: pod group is not ready, 7 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.10.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 7/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 7 minAvailable; Pending: 1 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 Pending, 7 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup a-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 7 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/7 tasks in gang unschedulable: pod group is not ready, 7 Binding, 7 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'
---
releases: [v1.16.0-alpha.1]
facts:
  9s nodes default/a-w: {c: 7}
  9s nodes default/b-w: {a: 4}
