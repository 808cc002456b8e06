v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 2425a333}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 2425a333}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 2425a333}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 2425a333}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 2425a333}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 2425a333}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 2425a333}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 2425a333}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 2425a333}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/a-w: {n0: 1, n1: 1}
  9s podgroup default/a minMember: 1
  9s podgroup default/a minResources: {cpu: 1.0}
  9s podgroup default/a phase: Running
  9s pods default/a-w: {Pending: 1, Running: 2}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod a-w-N: FailedScheduling: 0/2 nodes are unavailable: 2 node(s) didn''t have free ports for the requested pod ports.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 1/3 tasks in gang unschedulable: pod group is ready, 1 Pending, 1 minAvailable, 2 Binding; Pending: 1 Unschedulable. Origin reason is a-w-2: 0/2 nodes are unavailable: 2 node(s) didn''t have free ports for the requested pod ports.'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod a-w-N: FailedScheduling: 0/2 nodes are unavailable: 2 plugin NodePorts predicates failed node(s) didn''t have free ports for the requested pod ports.'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 1/3 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable, 2 Binding; Pending: 1 Unschedulable. Origin reason is a-w-2: 0/2 nodes are unavailable: 2 node(s) didn''t have free ports for the requested pod ports.'
