v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 57ac9b36}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 57ac9b36}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 57ac9b36}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 57ac9b36}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 57ac9b36}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 57ac9b36}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 57ac9b36}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 57ac9b36}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 57ac9b36}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 1
  9s podgroup default/a minResources: {cpu: 1.0, memory: 1073741824.0, nvidia.com/gpu: 1.0}
  9s podgroup default/a phase: Inqueue
  9s podgroup default/b minMember: 1
  9s podgroup default/b minResources: {cpu: 2.0, memory: 4294967296.0}
  9s podgroup default/b phase: Inqueue
  9s pods default/a-w: {Pending: 8}
  9s pods default/b-w: {Pending: 10}
  9s pods default/blocker: {Running: 1}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/a phase: Pending
  9s vcjob default/a retries: 0
  9s vcjob default/b phase: Pending
  9s vcjob default/b retries: 0
  19s podgroup default/a minMember: 1
  19s podgroup default/a minResources: {cpu: 1.0, memory: 1073741824.0, nvidia.com/gpu: 1.0}
  19s podgroup default/a phase: Running
  19s podgroup default/b minMember: 1
  19s podgroup default/b minResources: {cpu: 2.0, memory: 4294967296.0}
  19s podgroup default/b phase: Running
  19s pods default/b-w: {Pending: 6, Running: 4}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 0
  19s vcjob default/b phase: Running
  19s vcjob default/b retries: 0
messages:
- 'Pod a-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s pods default/a-w: {Pending: 1, Running: 7}
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 1/8 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 8 Pending; Pending: 8 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 1/10 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 10 Pending; Pending: 10 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 8 Pending; Pending: 8 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 10 Pending; Pending: 10 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-UID: Unschedulable: 8/8 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 8 Pending; Pending: 8 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Unschedulable: 10/10 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 10 Pending; Pending: 10 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable, 7 Binding; Pending: 1 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable, 7 Running; Pending: 1 Unschedulable'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 4 Binding, 6 Pending; Pending: 6 Unschedulable'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 4 Running, 6 Pending; Pending: 6 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod a-w-N: FailedScheduling: pod group is ready, 1 Pending, 1 minAvailable, 7 Binding; Pending: 1 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is ready, 1 Pending, 1 minAvailable, 7 Running; Pending: 1 Unschedulable'
- 'Pod b-w-N: FailedScheduling: pod group is ready, 1 minAvailable, 4 Binding, 6 Pending; Pending: 6 Unschedulable'
- 'Pod b-w-N: FailedScheduling: pod group is ready, 1 minAvailable, 4 Running, 6 Pending; Pending: 6 Unschedulable'
- 'PodGroup a-UID: Unschedulable: 1/8 tasks in gang unschedulable: pod group is ready, 1 Pending, 1 minAvailable, 7 Binding; Pending: 1 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 6/10 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding, 6 Pending; Pending: 6 Unschedulable'
---
releases: [v1.8.2, v1.9.0]
facts:
  19s pods default/a-w: {Running: 8}
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 1/8 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 8 Pending; Pending: 8 Unschedulable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 1/10 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 10 Pending; Pending: 10 Unschedulable'
- 'Pod a-w-N: FailedScheduling: 1/8 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 8 Pending; Pending: 8 Unschedulable'
- 'Pod b-w-N: FailedScheduling: 1/10 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 10 Pending; Pending: 10 Unschedulable'
- 'Pod b-w-N: FailedScheduling: all nodes are unavailable'
- 'PodGroup a-UID: Unschedulable: 8/8 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 8 Pending; Pending: 8 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 10/10 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 10 Pending; Pending: 10 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 1/8 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable, 7 Binding; Pending: 1 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 6/10 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Binding, 6 Pending; Pending: 6 Unschedulable'
