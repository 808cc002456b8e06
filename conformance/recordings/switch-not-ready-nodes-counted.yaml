v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 1909bd22}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 1909bd22}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 1909bd22}
---
releases: [v1.10.2, v1.11.2, v1.15.1]
facts:
  9s podgroup default/large minMember: 2
  9s podgroup default/large minResources: {cpu: 8.0}
  9s vcjob default/large phase: Pending
  9s vcjob default/large retries: 0
messages:
- 'PodGroup large-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job large: PodGroupPending: PodGroup default:large unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.11.2, v1.15.1]
facts:
  9s podgroup default/large phase: Inqueue
  9s pods default/large-w: {Pending: 2}
---
releases: [v1.10.2]
facts:
  9s podgroup default/large phase: Pending
messages:
- 'PodGroup large-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.11.2]
messages:
- 'Job large: PodGroupPending: PodGroup default:large unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable. Origin reason is large-w-1: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.'
- 'Pod large-w-N: FailedScheduling: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.'
- 'Pod large-w-N: FailedScheduling: Pod default/large-w-N can possibly be assigned to alive'
- 'PodGroup large-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable. Origin reason is large-w-1: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.'
---
releases: [v1.15.1]
messages:
- 'Job large: PodGroupPending: PodGroup default:large unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable. Origin reason is large-w-1: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint(s).'
- 'Pod large-w-N: FailedScheduling: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint(s).'
- 'Pod large-w-N: FailedScheduling: Pod default/large-w-N can possibly be assigned to alive, once minAvailable is satisfied'
- 'PodGroup large-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable. Origin reason is large-w-1: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) had untolerated taint(s).'
