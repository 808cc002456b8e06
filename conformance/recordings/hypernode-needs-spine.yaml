v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 3f3f6d95}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 3f3f6d95}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 3f3f6d95}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 3f3f6d95}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3f3f6d95}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 3f3f6d95}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3f3f6d95}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 3f3f6d95}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3f3f6d95}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/rack minMember: 3
  9s podgroup default/rack minResources: {cpu: 12.0, nvidia.com/gpu: 12.0}
  9s podgroup default/spine minMember: 4
  9s podgroup default/spine minResources: {cpu: 16.0, nvidia.com/gpu: 16.0}
  9s vcjob default/rack retries: 0
  9s vcjob default/spine retries: 0
messages:
- 'PodGroup rack-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup spine-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/spine-w: {r0-n0: 1, r0-n1: 1, r1-n0: 1, r1-n1: 1}
  9s podgroup default/rack phase: Inqueue
  9s podgroup default/spine phase: Running
  9s pods default/rack-w: {Pending: 3}
  9s pods default/spine-w: {Running: 4}
  9s vcjob default/rack phase: Pending
  9s vcjob default/spine phase: Running
messages:
- 'PodGroup spine-UID: Scheduled: pod group is ready'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
incidents:
  unknown plugin network-topology-aware: Failed to get plugin network-topology-aware.
facts:
  9s podgroup default/rack phase: Running
  9s podgroup default/spine phase: Inqueue
  9s pods default/rack-w: {Running: 3}
  9s pods default/spine-w: {Pending: 4}
  9s vcjob default/rack phase: Running
  9s vcjob default/spine phase: Pending
refused:
- "0s: 404 page not found"
- "0s: 404 page not found"
- "0s: 404 page not found"
messages:
- 'Pod spine-w-N: FailedScheduling: 0/4 nodes are unavailable: 4 Insufficient nvidia.com/gpu.'
- 'PodGroup rack-UID: Scheduled: pod group is ready'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job rack: PodGroupPending: PodGroup default:rack unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'Pod rack-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'PodGroup rack-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'PodGroup spine-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0]
varies:
  9s nodes default/rack-w: [{r0-n0: 1, r0-n1: 1, r1-n0: 1}, {r0-n0: 1, r1-n0: 1, r1-n1: 1}, {r0-n1: 1, r1-n0: 1, r1-n1: 1}]
messages:
- 'Job rack: PodGroupPending: PodGroup default:rack unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job spine: PodGroupPending: PodGroup default:spine unschedule,reason: 3/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 1 Schedulable, 3 Unschedulable'
- 'Job spine: PodGroupPending: PodGroup default:spine unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Pod spine-w-N: FailedScheduling: 3/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 1 Schedulable, 3 Unschedulable'
- 'Pod spine-w-N: FailedScheduling: Pod default/spine-w-N can possibly be assigned to r1-n1'
- 'PodGroup spine-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 1 Schedulable, 3 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job rack: PodGroupPending: PodGroup default:rack unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job spine: PodGroupPending: PodGroup default:spine unschedulable, reason: 3/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 1 Schedulable, 3 Unschedulable. Origin reason is spine-w-1: 0/4 nodes are unavailable: 4 Insufficient nvidia.com/gpu.'
- 'Job spine: PodGroupPending: PodGroup default:spine unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Pod spine-w-N: FailedScheduling: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 1 Schedulable, 3 Unschedulable. Origin reason is spine-w-1: 0/4 nodes are unavailable: 4 Insufficient nvidia.com/gpu.'
- 'PodGroup spine-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 1 Schedulable, 3 Unschedulable. Origin reason is spine-w-1: 0/4 nodes are unavailable: 4 Insufficient nvidia.com/gpu.'
---
releases: [v1.12.2, v1.13.0]
messages:
- 'Job rack: PodGroupPending: PodGroup default:rack unschedulable, reason: 1/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Unschedulable, 2 Schedulable. Origin reason is rack-w-2: 0/2 nodes are unavailable: 2 Insufficient nvidia.com/gpu.'
- 'Job rack: PodGroupPending: PodGroup default:rack unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is rack-w-0: 0/2 nodes are unavailable: 2 Insufficient nvidia.com/gpu.'
- 'Pod rack-w-N: FailedScheduling: 0/2 nodes are unavailable: 2 Insufficient nvidia.com/gpu.'
- 'Pod rack-w-N: FailedScheduling: Pod default/rack-w-N can possibly be assigned to r1-n0, once minAvailable is satisfied'
- 'Pod rack-w-N: FailedScheduling: Pod default/rack-w-N can possibly be assigned to r1-n1, once minAvailable is satisfied'
- 'Pod rack-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is rack-w-0: 0/2 nodes are unavailable: 2 Insufficient nvidia.com/gpu.'
- 'PodGroup rack-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Unschedulable, 2 Schedulable. Origin reason is rack-w-2: 0/2 nodes are unavailable: 2 Insufficient nvidia.com/gpu.'
- 'PodGroup rack-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is rack-w-0: 0/2 nodes are unavailable: 2 Insufficient nvidia.com/gpu.'
---
releases: [v1.10.2]
varies:
  9s nodes default/rack-w: [{r0-n1: 1, r1-n0: 1, r1-n1: 1}, {r0-n0: 1, r0-n1: 1, r1-n1: 1}]
messages:
- 'Pod spine-w-N: FailedScheduling: Pod default/spine-w-N can possibly be assigned to r0-n0'
---
releases: [v1.11.2]
varies:
  9s nodes default/rack-w: [{r0-n0: 1, r1-n0: 1, r1-n1: 1}, {r0-n0: 1, r0-n1: 1, r1-n0: 1}]
messages:
- 'Pod spine-w-N: FailedScheduling: Pod default/spine-w-N can possibly be assigned to r0-n1'
---
releases: [v1.13.0]
messages:
- 'PodGroup spine-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'
