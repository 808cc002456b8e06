v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 0d0533f3}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 0d0533f3}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 0d0533f3}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 0d0533f3}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 0d0533f3}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 0d0533f3}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 0d0533f3}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 0d0533f3}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 0d0533f3}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 1
  9s podgroup default/a minResources: {cpu: 1.0}
  9s podgroup default/a phase: Running
  9s pods default/a-w: {Running: 8}
  9s queue one state: Open
  9s queue two state: Open
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  19s podgroup default/a minMember: 1
  19s podgroup default/a minResources: {cpu: 1.0}
  19s podgroup default/a phase: Running
  19s podgroup default/b minMember: 4
  19s podgroup default/b minResources: {cpu: 4.0}
  19s podgroup default/b phase: Inqueue
  19s pods default/a-w: {Running: 8}
  19s pods default/b-w: {Pending: 4}
  19s queue one state: Open
  19s queue two state: Open
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 0
  19s vcjob default/b phase: Pending
  19s vcjob default/b retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.11.2, v1.12.2, v1.13.0, v1.14.4]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is b-w-0: 0/3 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }, 1 node(s) were unschedulable.'
- 'Pod b-w-N: FailedScheduling: 0/3 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }, 1 node(s) were unschedulable.'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is b-w-0: 0/3 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }, 1 node(s) were unschedulable.'
- 'PodGroup b-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is b-w-0: 0/3 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }, 1 node(s) were unschedulable.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 8 Binding'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
- 'Pod b-w-N: FailedScheduling: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 plugin NodeUnschedulable predicates failed node(s) were unschedulable.'
- 'Pod b-w-N: FailedScheduling: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is b-w-0: 0/3 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable.'
- 'Pod b-w-N: FailedScheduling: 0/3 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable.'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is b-w-0: 0/3 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable.'
- 'PodGroup b-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is b-w-0: 0/3 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable.'
---
releases: [v1.10.2]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is b-w-0: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) were unschedulable.'
- 'Pod b-w-N: FailedScheduling: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) were unschedulable.'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is b-w-0: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) were unschedulable.'
- 'PodGroup b-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is b-w-0: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) were unschedulable.'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 8 Binding'
