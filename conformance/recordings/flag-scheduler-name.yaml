v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 52f36ea0}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: 52f36ea0}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s nodes default/ours: {only: 1}
  9s nodes default/unnamed-w: {only: 1}
  9s podgroup default/ours minMember: 1
  9s podgroup default/ours minResources: {cpu: 1.0}
  9s podgroup default/ours phase: Running
  9s podgroup default/unnamed minMember: 1
  9s podgroup default/unnamed minResources: {cpu: 1.0}
  9s podgroup default/unnamed phase: Running
  9s podgroup default/usual minMember: 1
  9s podgroup default/usual minResources: {cpu: 1.0}
  9s podgroup default/usual phase: Inqueue
  9s pods default/other: {Pending: 1}
  9s pods default/ours: {Running: 1}
  9s pods default/unnamed-w: {Running: 1}
  9s pods default/usual-w: {Pending: 1}
  9s vcjob default/unnamed phase: Running
  9s vcjob default/unnamed retries: 0
  9s vcjob default/usual phase: Pending
  9s vcjob default/usual retries: 0
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup unnamed-UID: Scheduled: pod group is ready'
- 'PodGroup unnamed-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup usual-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2]
messages:
- 'Job unnamed: PodGroupPending: PodGroup default:unnamed unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job usual: PodGroupPending: PodGroup default:usual unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.15.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup unnamed-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
