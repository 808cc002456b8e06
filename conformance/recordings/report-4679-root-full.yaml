v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 1d83455e}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 1d83455e}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 1d83455e}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 1d83455e}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 1d83455e}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 1d83455e}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 1d83455e}
v1.15.1: {kubernetes: v1.34.3, runs: 7, digest: 1d83455e}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 1d83455e}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a1 minMember: 1
  9s podgroup default/a1 minResources: {cpu: 1.0, nvidia.com/gpu: 8.0}
  9s podgroup default/b-gang minMember: 2
  9s podgroup default/b-gang minResources: {cpu: 2.0, nvidia.com/gpu: 16.0}
  9s queue a state: Open
  9s queue a1 state: Open
  9s queue a2 state: Open
  9s queue b state: Open
  9s vcjob default/a1 retries: 0
  9s vcjob default/b-gang retries: 0
  19s podgroup default/a1 minMember: 1
  19s podgroup default/a1 minResources: {cpu: 1.0, nvidia.com/gpu: 8.0}
  19s podgroup default/b-extra minMember: 1
  19s podgroup default/b-extra minResources: {cpu: 1.0, nvidia.com/gpu: 8.0}
  19s podgroup default/b-gang minMember: 2
  19s podgroup default/b-gang minResources: {cpu: 2.0, nvidia.com/gpu: 16.0}
  19s queue a state: Open
  19s queue a1 state: Open
  19s queue a2 state: Open
  19s queue b state: Open
  19s vcjob default/a1 retries: 0
  19s vcjob default/b-extra retries: 0
  19s vcjob default/b-gang retries: 0
  29s podgroup default/a1 minMember: 1
  29s podgroup default/a1 minResources: {cpu: 1.0, nvidia.com/gpu: 8.0}
  29s podgroup default/a2 minMember: 1
  29s podgroup default/a2 minResources: {cpu: 1.0, nvidia.com/gpu: 8.0}
  29s podgroup default/b-extra minMember: 1
  29s podgroup default/b-extra minResources: {cpu: 1.0, nvidia.com/gpu: 8.0}
  29s podgroup default/b-gang minMember: 2
  29s podgroup default/b-gang minResources: {cpu: 2.0, nvidia.com/gpu: 16.0}
  29s queue a state: Open
  29s queue a1 state: Open
  29s queue a2 state: Open
  29s queue b state: Open
  29s vcjob default/a1 retries: 0
  29s vcjob default/a2 retries: 0
  29s vcjob default/b-extra retries: 0
  29s vcjob default/b-gang retries: 0
messages:
- 'PodGroup a1-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup a2-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-extra-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-gang-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a1 phase: Running
  9s podgroup default/b-gang phase: Running
  9s pods default/a1-w: {Running: 1}
  9s pods default/b-gang-w: {Running: 2}
  9s vcjob default/a1 phase: Running
  9s vcjob default/b-gang phase: Running
  19s podgroup default/a1 phase: Running
  19s podgroup default/b-extra phase: Running
  19s podgroup default/b-gang phase: Running
  19s pods default/a1-w: {Running: 1}
  19s pods default/b-extra-w: {Running: 1}
  19s pods default/b-gang-w: {Running: 2}
  19s vcjob default/a1 phase: Running
  19s vcjob default/b-extra phase: Running
  19s vcjob default/b-gang phase: Running
messages:
- 'PodGroup a1-UID: Scheduled: pod group is ready'
- 'PodGroup b-extra-UID: Scheduled: pod group is ready'
- 'PodGroup b-gang-UID: Scheduled: pod group is ready'
---
releases: [v1.8.2, v1.10.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  29s podgroup default/a1 phase: Running
  29s pods default/a1-w: {Running: 1}
  29s vcjob default/a1 phase: Running
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.12.2, v1.13.0, v1.15.1, v1.16.0-alpha.1]
facts:
  29s podgroup default/b-gang phase: Running
  29s pods default/b-gang-w: {Running: 2}
  29s vcjob default/b-gang phase: Running
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.12.2, v1.13.0, v1.14.4]
facts:
  29s podgroup default/b-extra phase: Running
  29s pods default/b-extra-w: {Running: 1}
  29s vcjob default/b-extra phase: Running
---
releases: [v1.8.2, v1.10.2, v1.11.2, v1.12.2, v1.13.0]
facts:
  29s vcjob default/a2 phase: Pending
---
releases: [v1.9.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  29s podgroup default/a2 phase: Running
  29s pods default/a2-w: {Running: 1}
  29s vcjob default/a2 phase: Running
messages:
- 'PodGroup a2-UID: Scheduled: pod group is ready'
---
releases: [v1.11.2, v1.12.2, v1.13.0]
facts:
  29s podgroup default/a2 phase: Pending
---
releases: [v1.11.2, v1.15.1, v1.16.0-alpha.1]
facts:
  29s vcjob default/b-extra phase: Pending
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job a2: PodGroupPending: PodGroup default:a2 unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is a2-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'Pod a2-w-N: FailedScheduling: Pod default/a2-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'PodGroup a1-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup a2-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is a2-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup a2-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup b-extra-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup b-gang-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.8.2, v1.10.2]
facts:
  29s podgroup default/a2 phase: Inqueue
  29s pods default/a2-w: {Pending: 1}
messages:
- 'Pod a2-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a1: PodGroupPending: PodGroup default:a1 unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job a2: PodGroupPending: PodGroup default:a2 unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b-extra: PodGroupPending: PodGroup default:b-extra unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b-gang: PodGroupPending: PodGroup default:b-gang unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.9.0, v1.11.2]
facts:
  29s vcjob default/a1 phase: Pending
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a1: PodGroupPending: PodGroup default:a1 unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job a2: PodGroupPending: PodGroup default:a2 unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b-extra: PodGroupPending: PodGroup default:b-extra unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b-gang: PodGroupPending: PodGroup default:b-gang unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.11.2, v1.14.4]
facts:
  29s vcjob default/b-gang phase: Pending
---
releases: [v1.15.1, v1.16.0-alpha.1]
facts:
  29s evicted default/b-extra-w: true
  29s podgroup default/b-extra phase: Inqueue
  29s pods default/b-extra-w: {Pending: 1}
messages:
- 'Job b-extra: PodGroupPending: PodGroup default:b-extra unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is b-extra-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'Job b-extra: PodGroupPending: PodGroup default:b-extra unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'Pod b-extra-w-N: Evict: Pod is evicted, because of reclaim'
- 'Pod b-extra-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup b-extra-UID: Evict: reclaim'
- 'PodGroup b-extra-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'PodGroup b-extra-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is b-extra-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
---
releases: [v1.8.2]
incidents:
  unknown plugin capacity: Failed to get plugin capacity.
messages:
- 'Job a2: PodGroupPending: PodGroup default:a2 unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup a2-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.9.0]
facts:
  29s evicted default/a1-w: true
  29s evicted default/a2-w: true
  29s podgroup default/a1 phase: Inqueue
  29s pods default/a1-w: {Pending: 1}
messages:
- 'Job a1: PodGroupPending: PodGroup default:a1 unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'Job a1: PodGroupPending: PodGroup default:a1 unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'Job a2: PodGroupPending: PodGroup default:a2 unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'Job a2: PodGroupPending: PodGroup default:a2 unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'Pod a1-w-N: Evict: Pod is evicted, because of reclaim'
- 'Pod a1-w-N: FailedScheduling: Pod default/a1-w-N can possibly be assigned to n, once resource is released'
- 'Pod a2-w-N: Evict: Pod is evicted, because of reclaim'
- 'Pod a2-w-N: FailedScheduling: Pod default/a2-w-N can possibly be assigned to n, once resource is released'
- 'PodGroup a1-UID: Evict: reclaim'
- 'PodGroup a1-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'PodGroup a1-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'PodGroup a2-UID: Evict: reclaim'
- 'PodGroup a2-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'PodGroup a2-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
---
releases: [v1.10.2]
messages:
- 'Job a2: PodGroupPending: PodGroup default:a2 unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is a2-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup a2-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is a2-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
---
releases: [v1.11.2]
facts:
  9s podgroup default/a1 phase: Pending
  9s podgroup default/b-gang phase: Pending
  9s vcjob default/a1 phase: Pending
  9s vcjob default/b-gang phase: Pending
  19s podgroup default/a1 phase: Pending
  19s podgroup default/b-extra phase: Pending
  19s podgroup default/b-gang phase: Pending
  19s vcjob default/a1 phase: Pending
  19s vcjob default/b-extra phase: Pending
  19s vcjob default/b-gang phase: Pending
  29s podgroup default/a1 phase: Pending
  29s podgroup default/b-extra phase: Pending
  29s podgroup default/b-gang phase: Pending
---
releases: [v1.12.2]
messages:
- 'PodGroup a2-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.13.0]
messages:
- 'PodGroup a1-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup a2-UID: Unschedulable: queue resource quota insufficient: insufficient nvidia.com/gpu'
- 'PodGroup b-extra-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup b-gang-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
---
releases: [v1.14.4]
facts:
  29s evicted default/b-gang-w: true
  29s podgroup default/b-gang phase: Unknown
  29s pods default/b-gang-w: {Pending: 1, Running: 1}
messages:
- 'Job b-gang: PodGroupPending: PodGroup default:b-gang unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 Running, 2 minAvailable; Pending: 1 Unschedulable. Origin reason is b-gang-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'Job b-gang: PodGroupPending: PodGroup default:b-gang unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 Running, 2 minAvailable'
- 'Pod b-gang-w-N: Evict: Pod is evicted, because of reclaim'
- 'Pod b-gang-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup b-gang-UID: Evict: reclaim'
- 'PodGroup b-gang-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 Running, 2 minAvailable'
- 'PodGroup b-gang-UID: Unschedulable: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 Running, 2 minAvailable; Pending: 1 Unschedulable. Origin reason is b-gang-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
