v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: f6cae4fa}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: f6cae4fa}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: f6cae4fa}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: f6cae4fa}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: f6cae4fa}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: f6cae4fa}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f6cae4fa}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: f6cae4fa}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f6cae4fa}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 2
  9s podgroup default/a minResources: {cpu: 2.0}
  9s podgroup default/a phase: Running
  9s podgroup default/free minMember: 1
  9s podgroup default/free minResources: {}
  9s podgroup default/free phase: Running
  9s pods default/a-w: {Running: 2}
  9s pods default/free-w: {Pending: 4, Running: 1}
  9s pods default/system: {Running: 1}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  9s vcjob default/free phase: Running
  9s vcjob default/free retries: 0
messages:
- 'Pod free-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) pod number exceeded.'
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup free-UID: Scheduled: pod group is ready'
- 'PodGroup free-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job free: PodGroupPending: PodGroup default:free unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod free-w-N: FailedScheduling: all nodes are unavailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job free: PodGroupPending: PodGroup default:free unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod free-w-N: FailedScheduling: pod group is not ready, 1 Binding, 1 minAvailable, 4 Pending; Pending: 4 Unschedulable. Origin reason is free-w-1: 0/1 nodes are unavailable: 1 node(s) pod number exceeded.'
- 'Pod free-w-N: FailedScheduling: pod group is not ready, 1 Running, 1 minAvailable, 4 Pending; Pending: 4 Unschedulable. Origin reason is free-w-1: 0/1 nodes are unavailable: 1 node(s) pod number exceeded.'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
- 'PodGroup free-UID: Unschedulable: 4/5 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable, 4 Pending; Pending: 4 Unschedulable. Origin reason is free-w-1: 0/1 nodes are unavailable: 1 node(s) pod number exceeded.'
---
releases: [v1.14.4]
messages:
- 'PodGroup free-UID: Unschedulable: 4/5 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable, 4 Pending; Pending: 4 Unschedulable. Origin reason is free-w-4: 0/1 nodes are unavailable: 1 node(s) pod number exceeded.'
---
releases: [v1.15.1]
messages:
- 'PodGroup free-UID: Unschedulable: 4/5 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable, 4 Pending; Pending: 4 Unschedulable. Origin reason is free-w-3: 0/1 nodes are unavailable: 1 node(s) pod number exceeded.'
---
releases: [v1.16.0-alpha.1]
messages:
- 'PodGroup free-UID: Unschedulable: 4/5 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable, 4 Pending; Pending: 4 Unschedulable. Origin reason is free-w-1: 0/1 nodes are unavailable: 1 node(s) pod number exceeded.'
