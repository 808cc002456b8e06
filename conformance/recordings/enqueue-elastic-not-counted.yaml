v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 8e4bd7bd}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 8e4bd7bd}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 8e4bd7bd}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 8e4bd7bd}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 8e4bd7bd}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 8e4bd7bd}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 8e4bd7bd}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 8e4bd7bd}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 8e4bd7bd}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 2
  9s podgroup default/a minResources: {cpu: 2.0}
  9s podgroup default/a phase: Running
  9s podgroup default/b minMember: 2
  9s podgroup default/b minResources: {cpu: 4.0}
  9s pods default/a-w: {Running: 8}
  9s queue q state: Open
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  9s vcjob default/b phase: Pending
  9s vcjob default/b retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/b phase: Inqueue
  9s pods default/b-w: {Pending: 2}
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 2 minAvailable, 8 Binding'
---
releases: [v1.8.2, v1.9.0]
facts:
  9s podgroup default/b phase: Pending
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup b-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 8 Binding'
