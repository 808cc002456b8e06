v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: b5325f6d}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: b5325f6d}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: b5325f6d}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: b5325f6d}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: b5325f6d}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: b5325f6d}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b5325f6d}
v1.15.1: {kubernetes: v1.34.3, runs: 7, digest: b5325f6d}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b5325f6d}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/cpu minMember: 1
  9s podgroup default/cpu minResources: {cpu: 3.0, memory: 1073741824.0}
  9s podgroup default/cpu phase: Inqueue
  9s podgroup default/memory minMember: 1
  9s podgroup default/memory minResources: {cpu: 1.0, memory: 4294967296.0}
  9s podgroup default/memory phase: Inqueue
  9s pods default/blocker: {Running: 1}
  9s pods default/cpu-w: {Pending: 9}
  9s pods default/memory-w: {Pending: 9}
  9s vcjob default/cpu phase: Pending
  9s vcjob default/cpu retries: 0
  9s vcjob default/memory phase: Pending
  9s vcjob default/memory retries: 0
  19s podgroup default/cpu minMember: 1
  19s podgroup default/cpu minResources: {cpu: 3.0, memory: 1073741824.0}
  19s podgroup default/cpu phase: Running
  19s podgroup default/memory minMember: 1
  19s podgroup default/memory minResources: {cpu: 1.0, memory: 4294967296.0}
  19s podgroup default/memory phase: Running
  19s pods default/cpu-w: {Pending: 7, Running: 2}
  19s pods default/memory-w: {Pending: 6, Running: 3}
  19s vcjob default/cpu phase: Running
  19s vcjob default/cpu retries: 0
  19s vcjob default/memory phase: Running
  19s vcjob default/memory retries: 0
messages:
- 'Pod cpu-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod memory-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup cpu-UID: Scheduled: pod group is ready'
- 'PodGroup cpu-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup memory-UID: Scheduled: pod group is ready'
- 'PodGroup memory-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job cpu: PodGroupPending: PodGroup default:cpu unschedulable, reason: 1/9 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 9 Pending; Pending: 9 Unschedulable. Origin reason is cpu-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job memory: PodGroupPending: PodGroup default:memory unschedulable, reason: 1/9 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 9 Pending; Pending: 9 Unschedulable. Origin reason is memory-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod cpu-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 9 Pending; Pending: 9 Unschedulable. Origin reason is cpu-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod memory-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 9 Pending; Pending: 9 Unschedulable. Origin reason is memory-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup cpu-UID: Unschedulable: 9/9 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 9 Pending; Pending: 9 Unschedulable. Origin reason is cpu-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup memory-UID: Unschedulable: 9/9 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 9 Pending; Pending: 9 Unschedulable. Origin reason is memory-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod cpu-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Binding, 7 Pending; Pending: 7 Unschedulable. Origin reason is cpu-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod cpu-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Running, 7 Pending; Pending: 7 Unschedulable. Origin reason is cpu-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod memory-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 3 Binding, 6 Pending; Pending: 6 Unschedulable. Origin reason is memory-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod memory-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 3 Running, 6 Pending; Pending: 6 Unschedulable. Origin reason is memory-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod cpu-w-N: FailedScheduling: Task cpu-w-N with role spec w has already predicated failed, skip'
- 'Pod memory-w-N: FailedScheduling: Task memory-w-N with role spec w has already predicated failed, skip'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job cpu: PodGroupPending: PodGroup default:cpu unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job cpu: PodGroupPending: PodGroup default:cpu unschedule,reason: 1/9 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 9 Pending; Pending: 9 Unschedulable'
- 'Job memory: PodGroupPending: PodGroup default:memory unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job memory: PodGroupPending: PodGroup default:memory unschedule,reason: 1/9 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 9 Pending; Pending: 9 Unschedulable'
- 'Pod cpu-w-N: FailedScheduling: 1/9 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 9 Pending; Pending: 9 Unschedulable'
- 'Pod cpu-w-N: FailedScheduling: all nodes are unavailable'
- 'Pod memory-w-N: FailedScheduling: 1/9 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 9 Pending; Pending: 9 Unschedulable'
- 'Pod memory-w-N: FailedScheduling: all nodes are unavailable'
- 'PodGroup cpu-UID: Unschedulable: 9/9 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 9 Pending; Pending: 9 Unschedulable'
- 'PodGroup memory-UID: Unschedulable: 9/9 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 9 Pending; Pending: 9 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job cpu: PodGroupPending: PodGroup default:cpu unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job memory: PodGroupPending: PodGroup default:memory unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.14.4, v1.16.0-alpha.1]
messages:
- 'PodGroup memory-UID: Unschedulable: 6/9 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 3 Binding, 6 Pending; Pending: 6 Unschedulable. Origin reason is memory-w-8: Task memory-w-N with role spec w has already predicated failed, skip'
---
releases: [v1.13.0]
messages:
- 'PodGroup cpu-UID: Unschedulable: 7/9 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Binding, 7 Pending; Pending: 7 Unschedulable. Origin reason is cpu-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup memory-UID: Unschedulable: 6/9 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 3 Binding, 6 Pending; Pending: 6 Unschedulable. Origin reason is memory-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.14.4]
messages:
- 'PodGroup cpu-UID: Unschedulable: 7/9 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding, 7 Pending; Pending: 7 Unschedulable. Origin reason is cpu-w-7: Task cpu-w-N with role spec w has already predicated failed, skip'
---
releases: [v1.15.1]
messages:
- 'PodGroup cpu-UID: Unschedulable: 7/9 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding, 7 Pending; Pending: 7 Unschedulable. Origin reason is cpu-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup memory-UID: Unschedulable: 6/9 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 3 Binding, 6 Pending; Pending: 6 Unschedulable. Origin reason is memory-w-7: Task memory-w-N with role spec w has already predicated failed, skip'
---
releases: [v1.16.0-alpha.1]
messages:
- 'PodGroup cpu-UID: Unschedulable: 7/9 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding, 7 Pending; Pending: 7 Unschedulable. Origin reason is cpu-w-8: Task cpu-w-N with role spec w has already predicated failed, skip'
