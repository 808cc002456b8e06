v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: bb82b415}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: bb82b415}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: bb82b415}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: bb82b415}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: bb82b415}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: bb82b415}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: bb82b415}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: bb82b415}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: bb82b415}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/cpu minMember: 1
  9s podgroup default/cpu minResources: {cpu: 2.0}
  9s podgroup default/cpu phase: Running
  9s podgroup default/gpu minMember: 1
  9s podgroup default/gpu minResources: {cpu: 1.0, nvidia.com/gpu: 1.0}
  9s podgroup default/gpu phase: Running
  9s pods default/cpu-w: {Running: 6}
  9s pods default/gpu-w: {Pending: 3, Running: 3}
  9s queue q state: Open
  9s vcjob default/cpu phase: Running
  9s vcjob default/cpu retries: 0
  9s vcjob default/gpu phase: Running
  9s vcjob default/gpu retries: 0
messages:
- 'PodGroup cpu-UID: Scheduled: pod group is ready'
- 'PodGroup cpu-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup gpu-UID: Scheduled: pod group is ready'
- 'PodGroup gpu-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod gpu-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 3 Binding, 3 Pending; Pending: 3 Unschedulable'
- 'Pod gpu-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 3 Pending, 3 Running; Pending: 3 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod gpu-w-N: FailedScheduling: pod group is ready, 1 minAvailable, 3 Binding, 3 Pending; Pending: 3 Unschedulable'
- 'Pod gpu-w-N: FailedScheduling: pod group is ready, 1 minAvailable, 3 Pending, 3 Running; Pending: 3 Unschedulable'
- 'PodGroup cpu-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 6 Binding'
- 'PodGroup gpu-UID: Unschedulable: 3/6 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 3 Binding, 3 Pending; Pending: 3 Unschedulable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job cpu: PodGroupPending: PodGroup default:cpu unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job gpu: PodGroupPending: PodGroup default:gpu unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod gpu-w-N: FailedScheduling: all nodes are unavailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job cpu: PodGroupPending: PodGroup default:cpu unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job gpu: PodGroupPending: PodGroup default:gpu unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup cpu-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 6 Binding'
- 'PodGroup gpu-UID: Unschedulable: 3/6 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 3 Binding, 3 Pending; Pending: 3 Unschedulable'
