v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 77e41b0f}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 77e41b0f}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 77e41b0f}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 77e41b0f}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 77e41b0f}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 77e41b0f}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 77e41b0f}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 77e41b0f}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 77e41b0f}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/high minMember: 1
  9s podgroup default/high minResources: {cpu: 1.0}
  9s podgroup default/high phase: Inqueue
  9s podgroup default/low minMember: 1
  9s podgroup default/low minResources: {cpu: 1.0}
  9s podgroup default/low phase: Inqueue
  9s pods default/blocker: {Running: 1}
  9s pods default/high-w: {Pending: 6}
  9s pods default/low-w: {Pending: 6}
  9s vcjob default/high phase: Pending
  9s vcjob default/high retries: 0
  9s vcjob default/low phase: Pending
  9s vcjob default/low retries: 0
  19s podgroup default/high minMember: 1
  19s podgroup default/high minResources: {cpu: 1.0}
  19s podgroup default/high phase: Running
  19s podgroup default/low minMember: 1
  19s podgroup default/low minResources: {cpu: 1.0}
  19s podgroup default/low phase: Running
  19s pods default/high-w: {Pending: 2, Running: 4}
  19s pods default/low-w: {Pending: 3, Running: 3}
  19s vcjob default/high phase: Running
  19s vcjob default/high retries: 0
  19s vcjob default/low phase: Running
  19s vcjob default/low retries: 0
messages:
- 'Pod high-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod low-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup high-UID: Scheduled: pod group is ready'
- 'PodGroup high-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup low-UID: Scheduled: pod group is ready'
- 'PodGroup low-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 1/6 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 6 Pending; Pending: 6 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 1/6 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 6 Pending; Pending: 6 Unschedulable. Origin reason is low-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod high-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 6 Pending; Pending: 6 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod low-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 6 Pending; Pending: 6 Unschedulable. Origin reason is low-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup high-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 6 Pending; Pending: 6 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup low-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 6 Pending; Pending: 6 Unschedulable. Origin reason is low-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod high-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 4 Binding; Pending: 2 Unschedulable. Origin reason is high-w-4: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod high-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 4 Running; Pending: 2 Unschedulable. Origin reason is high-w-4: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod low-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 3 Binding, 3 Pending; Pending: 3 Unschedulable. Origin reason is low-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod low-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 3 Pending, 3 Running; Pending: 3 Unschedulable. Origin reason is low-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod high-w-N: FailedScheduling: Task high-w-N with role spec w has already predicated failed, skip'
- 'Pod low-w-N: FailedScheduling: Task low-w-N with role spec w has already predicated failed, skip'
- 'PodGroup high-UID: Unschedulable: 2/6 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Pending, 4 Binding; Pending: 2 Unschedulable. Origin reason is high-w-5: Task high-w-N with role spec w has already predicated failed, skip'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 1/6 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 6 Pending; Pending: 6 Unschedulable'
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 1/6 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 6 Pending; Pending: 6 Unschedulable'
- 'Pod high-w-N: FailedScheduling: 1/6 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 6 Pending; Pending: 6 Unschedulable'
- 'Pod high-w-N: FailedScheduling: all nodes are unavailable'
- 'Pod low-w-N: FailedScheduling: 1/6 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 6 Pending; Pending: 6 Unschedulable'
- 'Pod low-w-N: FailedScheduling: all nodes are unavailable'
- 'PodGroup high-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 6 Pending; Pending: 6 Unschedulable'
- 'PodGroup low-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 6 Pending; Pending: 6 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup high-UID: Unschedulable: 2/6 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending, 4 Binding; Pending: 2 Unschedulable. Origin reason is high-w-4: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup low-UID: Unschedulable: 3/6 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 3 Binding, 3 Pending; Pending: 3 Unschedulable. Origin reason is low-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.14.4]
messages:
- 'PodGroup low-UID: Unschedulable: 3/6 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 3 Binding, 3 Pending; Pending: 3 Unschedulable. Origin reason is low-w-4: Task low-w-N with role spec w has already predicated failed, skip'
---
releases: [v1.15.1]
messages:
- 'PodGroup low-UID: Unschedulable: 3/6 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 3 Binding, 3 Pending; Pending: 3 Unschedulable. Origin reason is low-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.16.0-alpha.1]
messages:
- 'PodGroup low-UID: Unschedulable: 3/6 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 3 Binding, 3 Pending; Pending: 3 Unschedulable. Origin reason is low-w-5: Task low-w-N with role spec w has already predicated failed, skip'
