v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: d57ee9a6}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: d57ee9a6}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d57ee9a6}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: d57ee9a6}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d57ee9a6}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: d57ee9a6}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d57ee9a6}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: d57ee9a6}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d57ee9a6}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/old minMember: 1
  9s podgroup default/old minResources: {cpu: 1.0}
  9s podgroup default/old phase: Running
  9s pods default/old-w: {Running: 8}
  9s vcjob default/old phase: Running
  9s vcjob default/old retries: 0
  19s podgroup default/new minMember: 3
  19s podgroup default/new minResources: {cpu: 3.0}
  19s podgroup default/new phase: Inqueue
  19s podgroup default/old minMember: 1
  19s podgroup default/old minResources: {cpu: 1.0}
  19s podgroup default/old phase: Running
  19s pods default/new-w: {Pending: 3}
  19s pods default/old-w: {Running: 8}
  19s vcjob default/new phase: Pending
  19s vcjob default/new retries: 0
  19s vcjob default/old phase: Running
  19s vcjob default/old retries: 0
messages:
- 'Pod new-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup new-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup old-UID: Scheduled: pod group is ready'
- 'PodGroup old-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is new-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod new-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is new-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup new-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is new-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup old-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 8 Binding'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job new: PodGroupPending: PodGroup default:new unschedule,reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'Job old: PodGroupPending: PodGroup default:old unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod new-w-N: FailedScheduling: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'PodGroup new-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job old: PodGroupPending: PodGroup default:old unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup old-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 8 Binding'
