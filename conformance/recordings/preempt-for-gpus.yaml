v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 3772f400}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 3772f400}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3772f400}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 3772f400}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3772f400}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 3772f400}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3772f400}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 3772f400}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3772f400}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/cpu minMember: 1
  9s podgroup default/cpu minResources: {cpu: 1.0}
  9s podgroup default/cpu phase: Running
  9s podgroup default/gpu minMember: 1
  9s podgroup default/gpu minResources: {cpu: 1.0, nvidia.com/gpu: 1.0}
  9s podgroup default/gpu phase: Running
  9s pods default/cpu-w: {Running: 2}
  9s pods default/gpu-w: {Running: 4}
  9s vcjob default/cpu phase: Running
  9s vcjob default/cpu retries: 0
  9s vcjob default/gpu phase: Running
  9s vcjob default/gpu retries: 0
  19s evicted default/cpu-w: true
  19s evicted default/gpu-w: true
  19s podgroup default/cpu minMember: 1
  19s podgroup default/cpu minResources: {cpu: 1.0}
  19s podgroup default/cpu phase: Running
  19s podgroup default/gpu minMember: 1
  19s podgroup default/gpu minResources: {cpu: 1.0, nvidia.com/gpu: 1.0}
  19s podgroup default/gpu phase: Running
  19s podgroup default/high minMember: 1
  19s podgroup default/high minResources: {cpu: 1.0, nvidia.com/gpu: 2.0}
  19s podgroup default/high phase: Running
  19s pods default/cpu-w: {Running: 2}
  19s pods default/gpu-w: {Pending: 2, Running: 2}
  19s pods default/high-w: {Running: 1}
  19s vcjob default/cpu phase: Running
  19s vcjob default/cpu retries: 0
  19s vcjob default/gpu phase: Running
  19s vcjob default/gpu retries: 0
  19s vcjob default/high phase: Running
  19s vcjob default/high retries: 0
messages:
- 'Pod cpu-w-N: Evict: Pod is evicted, because of preempt'
- 'Pod gpu-w-N: Evict: Pod is evicted, because of preempt'
- 'Pod gpu-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup cpu-UID: Evict: preempt'
- 'PodGroup cpu-UID: Scheduled: pod group is ready'
- 'PodGroup cpu-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup cpu-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Releasing'
- 'PodGroup gpu-UID: Evict: preempt'
- 'PodGroup gpu-UID: Scheduled: pod group is ready'
- 'PodGroup gpu-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup high-UID: Scheduled: pod group is ready'
- 'PodGroup high-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job cpu: PodGroupPending: PodGroup default:cpu unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Releasing'
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup high-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod high-w-N: FailedScheduling: Pod default/high-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod high-w-N: FailedScheduling: Pod default/high-w-N can possibly be assigned to n, once resource is released'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod gpu-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable. Origin reason is gpu-w-2: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod gpu-w-N: FailedScheduling: Task gpu-w-N with role spec w has already predicated failed, skip'
- 'PodGroup cpu-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding'
- 'PodGroup gpu-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding'
- 'PodGroup high-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job cpu: PodGroupError: Failed to create PodGroup, err: Operation cannot be fulfilled on podgroups.scheduling.volcano.sh "cpu-UID": the object has been modified; please apply your changes to the latest version and try again'
- 'Job cpu: PodGroupPending: PodGroup default:cpu unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job cpu: PodGroupPending: PodGroup default:cpu unschedule,reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Releasing'
- 'Job gpu: PodGroupPending: PodGroup default:gpu unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'Pod gpu-w-N: FailedScheduling: all nodes are unavailable'
- 'PodGroup high-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job cpu: PodGroupPending: PodGroup default:cpu unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job gpu: PodGroupPending: PodGroup default:gpu unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2]
messages:
- 'Job gpu: PodGroupError: Failed to create PodGroup, err: Operation cannot be fulfilled on podgroups.scheduling.volcano.sh "gpu-UID": the object has been modified; please apply your changes to the latest version and try again'
---
releases: [v1.13.0]
messages:
- 'PodGroup cpu-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Binding'
- 'PodGroup gpu-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Binding'
- 'PodGroup high-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
