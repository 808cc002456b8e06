v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: bd4074fa}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: bd4074fa}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: bd4074fa}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: bd4074fa}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: bd4074fa}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: bd4074fa}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: bd4074fa}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: bd4074fa}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: bd4074fa}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/old minMember: 1
  9s podgroup default/old minResources: {cpu: 1.0, memory: 1073741824.0, nvidia.com/gpu: 1.0}
  9s podgroup default/old phase: Running
  9s pods default/old-w: {Running: 4}
  9s queue one state: Open
  9s queue two state: Open
  9s vcjob default/old phase: Running
  9s vcjob default/old retries: 0
  19s podgroup default/new minMember: 1
  19s podgroup default/new minResources: {cpu: 1.0, memory: 1073741824.0, nvidia.com/gpu: 2.0}
  19s podgroup default/old minMember: 1
  19s podgroup default/old minResources: {cpu: 1.0, memory: 1073741824.0, nvidia.com/gpu: 1.0}
  19s podgroup default/old phase: Running
  19s queue one state: Open
  19s queue two state: Open
  19s vcjob default/new retries: 0
  19s vcjob default/old phase: Running
  19s vcjob default/old retries: 0
messages:
- 'PodGroup new-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup old-UID: Scheduled: pod group is ready'
- 'PodGroup old-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s evicted default/old-w: true
  19s podgroup default/new phase: Running
  19s pods default/new-w: {Running: 1}
  19s pods default/old-w: {Pending: 2, Running: 2}
  19s vcjob default/new phase: Running
messages:
- 'Pod old-w-N: Evict: Pod is evicted, because of reclaim'
- 'Pod old-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup new-UID: Scheduled: pod group is ready'
- 'PodGroup old-UID: Evict: reclaim'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
facts:
  19s podgroup default/new phase: Inqueue
  19s pods default/new-w: {Pending: 1}
  19s pods default/old-w: {Running: 4}
  19s vcjob default/new phase: Pending
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is new-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'Pod new-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup new-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is new-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is new-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'Pod new-w-N: FailedScheduling: Pod default/new-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'Pod old-w-N: FailedScheduling: Task old-w-N with role spec w has already predicated failed, skip'
- 'PodGroup new-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is new-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup new-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup old-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job new: PodGroupPending: PodGroup default:new unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'Job old: PodGroupPending: PodGroup default:old unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod new-w-N: FailedScheduling: Pod default/new-w-N can possibly be assigned to n, once resource is released'
- 'Pod old-w-N: FailedScheduling: all nodes are unavailable'
- 'PodGroup new-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job old: PodGroupPending: PodGroup default:old unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2]
incidents:
  unknown plugin capacity: Failed to get plugin capacity.
---
releases: [v1.13.0]
messages:
- 'PodGroup old-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Binding'
