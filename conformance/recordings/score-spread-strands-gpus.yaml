v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 3e5153ff}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 3e5153ff}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 3e5153ff}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 3e5153ff}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 3e5153ff}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 3e5153ff}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3e5153ff}
v1.15.1: {kubernetes: v1.34.3, runs: 7, digest: 3e5153ff}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3e5153ff}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/small minMember: 2
  9s podgroup default/small minResources: {cpu: 8.0, memory: 17179869184.0, nvidia.com/gpu: 2.0}
  9s podgroup default/small phase: Running
  9s podgroup default/whole minMember: 1
  9s podgroup default/whole minResources: {cpu: 4.0, memory: 8589934592.0, nvidia.com/gpu: 4.0}
  9s podgroup default/whole phase: Inqueue
  9s pods default/small-w: {Running: 2}
  9s pods default/whole-w: {Pending: 1}
  9s vcjob default/small phase: Running
  9s vcjob default/small retries: 0
  9s vcjob default/whole phase: Pending
  9s vcjob default/whole retries: 0
messages:
- 'Pod whole-w-N: FailedScheduling: 0/2 nodes are unavailable: 2 Insufficient nvidia.com/gpu.'
- 'PodGroup small-UID: Scheduled: pod group is ready'
- 'PodGroup small-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup whole-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job whole: PodGroupPending: PodGroup default:whole unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is whole-w-0: 0/2 nodes are unavailable: 2 Insufficient nvidia.com/gpu.'
- 'PodGroup whole-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is whole-w-0: 0/2 nodes are unavailable: 2 Insufficient nvidia.com/gpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup small-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job small: PodGroupPending: PodGroup default:small unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job whole: PodGroupPending: PodGroup default:whole unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job whole: PodGroupPending: PodGroup default:whole unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup whole-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job small: PodGroupPending: PodGroup default:small unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job whole: PodGroupPending: PodGroup default:whole unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup small-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
