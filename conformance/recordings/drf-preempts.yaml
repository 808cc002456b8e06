v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: e561ef11}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: e561ef11}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: e561ef11}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: e561ef11}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: e561ef11}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: e561ef11}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: e561ef11}
v1.15.1: {kubernetes: v1.34.3, runs: 7, digest: e561ef11}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: e561ef11}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/old minMember: 1
  9s podgroup default/old minResources: {cpu: 1.0}
  9s podgroup default/old phase: Running
  9s pods default/old-w: {Running: 8}
  9s vcjob default/old phase: Running
  9s vcjob default/old retries: 0
  19s evicted default/old-w: true
  19s podgroup default/new minMember: 3
  19s podgroup default/new minResources: {cpu: 3.0}
  19s podgroup default/new phase: Running
  19s podgroup default/old minMember: 1
  19s podgroup default/old minResources: {cpu: 1.0}
  19s podgroup default/old phase: Running
  19s pods default/new-w: {Running: 3}
  19s pods default/old-w: {Pending: 3, Running: 5}
  19s vcjob default/new phase: Running
  19s vcjob default/new retries: 0
  19s vcjob default/old phase: Running
  19s vcjob default/old retries: 0
  29s evicted default/old-w: true
  29s podgroup default/new minMember: 3
  29s podgroup default/new minResources: {cpu: 3.0}
  29s podgroup default/new phase: Running
  29s podgroup default/old minMember: 1
  29s podgroup default/old minResources: {cpu: 1.0}
  29s podgroup default/old phase: Running
  29s pods default/new-w: {Running: 3}
  29s pods default/old-w: {Pending: 3, Running: 5}
  29s vcjob default/new phase: Running
  29s vcjob default/new retries: 0
  29s vcjob default/old phase: Running
  29s vcjob default/old retries: 0
messages:
- 'Pod old-w-N: Evict: Pod is evicted, because of preempt'
- 'Pod old-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup old-UID: Evict: preempt'
- 'PodGroup old-UID: Scheduled: pod group is ready'
- 'PodGroup old-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup new-UID: Scheduled: pod group is ready'
- 'PodGroup new-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable. Origin reason is new-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup new-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable. Origin reason is new-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod new-w-N: FailedScheduling: Pod default/new-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod new-w-N: FailedScheduling: Pod default/new-w-N can possibly be assigned to n, once resource is released'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod old-w-N: FailedScheduling: Task old-w-N with role spec w has already predicated failed, skip'
- 'PodGroup new-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
- 'PodGroup old-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 8 Binding'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job new: PodGroupPending: PodGroup default:new unschedule,reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable'
- 'Job old: PodGroupPending: PodGroup default:old unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod old-w-N: FailedScheduling: all nodes are unavailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job old: PodGroupPending: PodGroup default:old unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.11.2, v1.13.0]
messages:
- 'Pod old-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 3 Pending, 5 Running; Pending: 3 Unschedulable. Origin reason is old-w-5: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.8.2]
messages:
- 'PodGroup new-2a1b5a1e-2960-43a8-9e14-N: Scheduled: pod group is ready'
- 'PodGroup new-2a1b5a1e-2960-43a8-9e14-N: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup new-2a1b5a1e-2960-43a8-9e14-N: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable'
---
releases: [v1.9.0]
messages:
- 'PodGroup new-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable'
---
releases: [v1.10.2]
messages:
- 'Pod old-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 3 Pending, 5 Running; Pending: 3 Unschedulable. Origin reason is old-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.12.2]
messages:
- 'Pod old-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 3 Pending, 5 Running; Pending: 3 Unschedulable. Origin reason is old-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.13.0]
messages:
- 'PodGroup new-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
- 'PodGroup old-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 8 Binding'
