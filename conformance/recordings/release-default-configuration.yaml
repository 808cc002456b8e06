v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: a50641dd}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: a50641dd}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: a50641dd}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: a50641dd}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: a50641dd}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: a50641dd}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: a50641dd}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: a50641dd}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 1.0}
  9s podgroup default/first phase: Running
  9s podgroup default/second minMember: 1
  9s podgroup default/second minResources: {cpu: 1.0}
  9s pods default/first-w: {Running: 4}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/first phase: Running
  9s vcjob default/first retries: 0
  9s vcjob default/second phase: Pending
  9s vcjob default/second retries: 0
  19s podgroup default/first minMember: 1
  19s podgroup default/first minResources: {cpu: 1.0}
  19s podgroup default/first phase: Running
  19s podgroup default/second minMember: 1
  19s podgroup default/second minResources: {cpu: 1.0}
  19s podgroup default/second phase: Running
  19s pods default/first-w: {Running: 4}
  19s pods default/second-w: {Pending: 2, Running: 2}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/first phase: Running
  19s vcjob default/first retries: 0
  19s vcjob default/second phase: Running
  19s vcjob default/second retries: 0
messages:
- 'Pod second-w-N: FailedScheduling: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup first-UID: Scheduled: pod group is ready'
- 'PodGroup first-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup second-UID: Scheduled: pod group is ready'
- 'PodGroup second-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s podgroup default/second phase: Pending
---
releases: [v1.8.2, v1.9.0, v1.11.2, v1.12.2]
messages:
- 'PodGroup second-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod second-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable. Origin reason is second-w-2: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'Pod second-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable. Origin reason is second-w-2: 0/2 nodes are unavailable: 2 Insufficient cpu.'
---
releases: [v1.8.2, v1.9.0, v1.10.2]
varies:
  9s podgroup default/second phase: [Inqueue, Pending]
  9s pods default/second-w: [{Pending: 4}, null]
---
releases: [v1.13.0, v1.14.4, v1.16.0-alpha.1]
messages:
- 'PodGroup second-UID: Unschedulable: resource in cluster is overused: overused cpu'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job first: PodGroupPending: PodGroup default:first unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job second: PodGroupPending: PodGroup default:second unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod second-w-N: FailedScheduling: all nodes are unavailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job first: PodGroupPending: PodGroup default:first unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job second: PodGroupPending: PodGroup default:second unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.14.4, v1.16.0-alpha.1]
messages:
- 'Pod second-w-N: FailedScheduling: Task second-w-N with role spec w has already predicated failed, skip'
- 'PodGroup first-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding'
---
releases: [v1.10.2]
messages:
- 'Job second: PodGroupPending: PodGroup default:second unschedulable, reason: 1/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Pending; Pending: 4 Unschedulable. Origin reason is second-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod second-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod second-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 4 Pending; Pending: 4 Unschedulable. Origin reason is second-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup second-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Pending; Pending: 4 Unschedulable. Origin reason is second-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.13.0]
messages:
- 'PodGroup first-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Binding'
- 'PodGroup second-UID: Unschedulable: 2/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable. Origin reason is second-w-2: 0/2 nodes are unavailable: 2 Insufficient cpu.'
---
releases: [v1.14.4]
messages:
- 'PodGroup second-UID: Unschedulable: 2/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable. Origin reason is second-w-2: 0/2 nodes are unavailable: 2 Insufficient cpu.'
---
releases: [v1.16.0-alpha.1]
messages:
- 'PodGroup second-UID: Unschedulable: 2/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable. Origin reason is second-w-3: Task second-w-N with role spec w has already predicated failed, skip'
