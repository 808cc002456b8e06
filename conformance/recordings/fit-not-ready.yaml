v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: b1532cbc}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: b1532cbc}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: b1532cbc}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: b1532cbc}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: b1532cbc}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: b1532cbc}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b1532cbc}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: b1532cbc}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b1532cbc}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/old-w: {b: 1}
  9s podgroup default/old minMember: 1
  9s podgroup default/old minResources: {cpu: 8.0}
  9s podgroup default/old phase: Running
  9s pods default/old-w: {Running: 1}
  9s vcjob default/old phase: Running
  9s vcjob default/old retries: 0
  19s nodes default/old-w: {b: 1}
  19s podgroup default/new minMember: 1
  19s podgroup default/new minResources: {cpu: 3.0}
  19s podgroup default/old minMember: 1
  19s podgroup default/old minResources: {cpu: 8.0}
  19s podgroup default/old phase: Running
  19s pods default/old-w: {Running: 1}
  19s vcjob default/new retries: 0
  19s vcjob default/old phase: Running
  19s vcjob default/old retries: 0
messages:
- 'PodGroup new-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup old-UID: Scheduled: pod group is ready'
- 'PodGroup old-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s nodes default/new-w: {a: 1}
  19s podgroup default/new phase: Running
  19s pods default/new-w: {Pending: 1, Running: 1}
  19s vcjob default/new phase: Running
messages:
- 'PodGroup new-UID: Scheduled: pod group is ready'
---
releases: [v1.11.2, v1.12.2, v1.13.0, v1.14.4]
messages:
- 'Pod new-w-N: FailedScheduling: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.'
---
releases: [v1.8.2, v1.9.0, v1.10.2]
facts:
  19s podgroup default/new phase: Pending
  19s vcjob default/new phase: Pending
messages:
- 'PodGroup new-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup old-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job old: PodGroupPending: PodGroup default:old unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job old: PodGroupPending: PodGroup default:old unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod new-w-N: FailedScheduling: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint(s).'
- 'PodGroup new-UID: Unschedulable: 1/2 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is new-w-1: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint(s).'
---
releases: [v1.13.0]
messages:
- 'PodGroup new-UID: Unschedulable: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is new-w-1: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.'
- 'PodGroup old-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
---
releases: [v1.14.4]
messages:
- 'PodGroup new-UID: Unschedulable: 1/2 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is new-w-1: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.'
