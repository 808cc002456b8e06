v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 3c80fa57}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 3c80fa57}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 3c80fa57}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 3c80fa57}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 3c80fa57}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 3c80fa57}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 3c80fa57}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 3c80fa57}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3c80fa57}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/elastic minMember: 3
  9s podgroup default/elastic minResources: {cpu: 3.0}
  9s podgroup default/elastic phase: Running
  9s podgroup default/rigid minMember: 4
  9s podgroup default/rigid minResources: {cpu: 4.0}
  9s podgroup default/rigid phase: Running
  9s pods default/elastic-w: {Running: 6}
  9s pods default/rigid-w: {Running: 4}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/elastic phase: Running
  9s vcjob default/elastic retries: 0
  9s vcjob default/rigid phase: Running
  9s vcjob default/rigid retries: 0
  19s podgroup default/b minMember: 3
  19s podgroup default/b minResources: {cpu: 3.0}
  19s podgroup default/elastic minMember: 3
  19s podgroup default/elastic minResources: {cpu: 3.0}
  19s podgroup default/elastic phase: Running
  19s podgroup default/rigid minMember: 4
  19s podgroup default/rigid minResources: {cpu: 4.0}
  19s podgroup default/rigid phase: Running
  19s pods default/rigid-w: {Running: 4}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/b retries: 0
  19s vcjob default/elastic phase: Running
  19s vcjob default/elastic retries: 0
  19s vcjob default/rigid phase: Running
  19s vcjob default/rigid retries: 0
messages:
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup elastic-UID: Scheduled: pod group is ready'
- 'PodGroup elastic-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup rigid-UID: Scheduled: pod group is ready'
- 'PodGroup rigid-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4]
facts:
  19s pods default/elastic-w: {Running: 6}
  19s vcjob default/b phase: Pending
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.14.4]
facts:
  19s podgroup default/b phase: Pending
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
incidents:
  rejected configuration: 'failed to find Action  gangreclaim, ignore it'
messages:
- 'PodGroup b-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup elastic-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is ready, 3 minAvailable, 6 Binding'
- 'PodGroup rigid-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job elastic: PodGroupPending: PodGroup default:elastic unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job rigid: PodGroupPending: PodGroup default:rigid unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job elastic: PodGroupPending: PodGroup default:elastic unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job rigid: PodGroupPending: PodGroup default:rigid unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.12.2, v1.13.0]
incidents:
  unknown action gangreclaim: 'Failed to find Action  gangreclaim, ignore it'
facts:
  19s podgroup default/b phase: Inqueue
  19s pods default/b-w: {Pending: 3}
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.15.1, v1.16.0-alpha.1]
facts:
  19s evicted default/elastic-w: true
  19s podgroup default/b phase: Running
  19s pods default/b-w: {Running: 3}
  19s pods default/elastic-w: {Pending: 3, Running: 3}
  19s vcjob default/b phase: Running
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'Pod elastic-w-N: Evict: Pod is evicted, because of gangreclaim'
- 'Pod elastic-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod elastic-w-N: FailedScheduling: Task elastic-w-N with role spec w has already predicated failed, skip'
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
- 'PodGroup elastic-UID: Evict: gangreclaim'
---
releases: [v1.13.0]
messages:
- 'PodGroup elastic-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is not ready, 3 minAvailable, 6 Binding'
- 'PodGroup rigid-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'
---
releases: [v1.14.4]
incidents:
  rejected configuration: failed to find Action  gangreclaim
messages:
- 'PodGroup b-UID: Unschedulable: resource in cluster is overused: overused cpu'
- 'PodGroup elastic-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
