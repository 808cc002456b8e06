v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: ef6dd349}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: ef6dd349}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: ef6dd349}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: ef6dd349}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: ef6dd349}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: ef6dd349}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ef6dd349}
v1.15.1: {kubernetes: v1.34.3, runs: 7, digest: ef6dd349}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ef6dd349}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/new minMember: 1
  9s podgroup default/new minResources: {cpu: 1.0}
  9s podgroup default/new phase: Inqueue
  9s podgroup default/old minMember: 1
  9s podgroup default/old minResources: {cpu: 1.0}
  9s podgroup default/old phase: Inqueue
  9s pods default/blocker: {Running: 1}
  9s pods default/new-w: {Pending: 7}
  9s pods default/old-w: {Pending: 7}
  9s vcjob default/new phase: Pending
  9s vcjob default/new retries: 0
  9s vcjob default/old phase: Pending
  9s vcjob default/old retries: 0
  19s podgroup default/new minMember: 1
  19s podgroup default/new minResources: {cpu: 1.0}
  19s podgroup default/new phase: Running
  19s podgroup default/old minMember: 1
  19s podgroup default/old minResources: {cpu: 1.0}
  19s podgroup default/old phase: Running
  19s pods default/new-w: {Pending: 6, Running: 1}
  19s pods default/old-w: {Running: 7}
  19s vcjob default/new phase: Running
  19s vcjob default/new retries: 0
  19s vcjob default/old phase: Running
  19s vcjob default/old retries: 0
messages:
- 'Pod new-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod old-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup new-UID: Scheduled: pod group is ready'
- 'PodGroup new-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup old-UID: Scheduled: pod group is ready'
- 'PodGroup old-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedulable, reason: 1/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable. Origin reason is new-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job old: PodGroupPending: PodGroup default:old unschedulable, reason: 1/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable. Origin reason is old-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod new-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable. Origin reason is new-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod old-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable. Origin reason is old-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup new-UID: Unschedulable: 7/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable. Origin reason is new-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup old-UID: Unschedulable: 7/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable. Origin reason is old-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod new-w-N: FailedScheduling: pod group is not ready, 1 Binding, 1 minAvailable, 6 Pending; Pending: 6 Unschedulable. Origin reason is new-w-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod new-w-N: FailedScheduling: pod group is not ready, 1 Running, 1 minAvailable, 6 Pending; Pending: 6 Unschedulable. Origin reason is new-w-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod new-w-N: FailedScheduling: Task new-w-N with role spec w has already predicated failed, skip'
- 'PodGroup old-UID: Unschedulable: 0/7 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 7 Binding'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job new: PodGroupPending: PodGroup default:new unschedule,reason: 1/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable'
- 'Job old: PodGroupPending: PodGroup default:old unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job old: PodGroupPending: PodGroup default:old unschedule,reason: 1/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable'
- 'Pod new-w-N: FailedScheduling: 1/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable'
- 'Pod new-w-N: FailedScheduling: all nodes are unavailable'
- 'Pod old-w-N: FailedScheduling: 1/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable'
- 'PodGroup new-UID: Unschedulable: 7/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable'
- 'PodGroup old-UID: Unschedulable: 7/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job old: PodGroupPending: PodGroup default:old unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.14.4, v1.15.1]
messages:
- 'PodGroup new-UID: Unschedulable: 6/7 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable, 6 Pending; Pending: 6 Unschedulable. Origin reason is new-w-4: Task new-w-N with role spec w has already predicated failed, skip'
---
releases: [v1.13.0]
messages:
- 'PodGroup new-UID: Unschedulable: 6/7 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable, 6 Pending; Pending: 6 Unschedulable. Origin reason is new-w-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup old-UID: Unschedulable: 0/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Binding'
---
releases: [v1.16.0-alpha.1]
messages:
- 'PodGroup new-UID: Unschedulable: 6/7 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable, 6 Pending; Pending: 6 Unschedulable. Origin reason is new-w-6: Task new-w-N with role spec w has already predicated failed, skip'
