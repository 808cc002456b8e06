v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: c50a4892}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: c50a4892}
---
releases: [v1.14.4, v1.15.1]
facts:
  9s podgroup default/important minMember: 1
  9s podgroup default/important minResources: {cpu: 4.0}
  9s podgroup default/important phase: Running
  9s podgroup default/spare minMember: 1
  9s podgroup default/spare minResources: {cpu: 4.0}
  9s podgroup default/spare phase: Running
  9s pods default/important-w: {Running: 1}
  9s pods default/spare-w: {Running: 1}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/important phase: Running
  9s vcjob default/important retries: 0
  9s vcjob default/spare phase: Running
  9s vcjob default/spare retries: 0
  19s podgroup default/important minMember: 1
  19s podgroup default/important minResources: {cpu: 4.0}
  19s podgroup default/owner minMember: 1
  19s podgroup default/owner minResources: {cpu: 4.0}
  19s podgroup default/owner phase: Running
  19s podgroup default/spare minMember: 1
  19s podgroup default/spare minResources: {cpu: 4.0}
  19s pods default/owner-w: {Running: 1}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/important retries: 0
  19s vcjob default/owner phase: Running
  19s vcjob default/owner retries: 0
  19s vcjob default/spare retries: 0
messages:
- 'Job owner: PodGroupPending: PodGroup default:owner unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is owner-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod owner-w-N: FailedScheduling: Pod default/owner-w-N can possibly be assigned to node-a, once resource is released and minAvailable is satisfied'
- 'PodGroup important-UID: Scheduled: pod group is ready'
- 'PodGroup important-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup important-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup owner-UID: Scheduled: pod group is ready'
- 'PodGroup owner-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup owner-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is owner-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup owner-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup spare-UID: Scheduled: pod group is ready'
- 'PodGroup spare-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup spare-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.14.4]
varies:
  19s evicted default/important-w: [true, null]
  19s evicted default/spare-w: [null, true]
  19s podgroup default/important phase: [Inqueue, Running]
  19s podgroup default/spare phase: [Running, Inqueue]
  19s pods default/important-w: [{Pending: 1}, {Running: 1}]
  19s pods default/spare-w: [{Running: 1}, {Pending: 1}]
  19s vcjob default/important phase: [Pending, Running]
  19s vcjob default/spare phase: [Running, Pending]
messages:
- 'Job important: PodGroupPending: PodGroup default:important unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is important-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job important: PodGroupPending: PodGroup default:important unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'Pod important-w-N: Evict: Pod is evicted, because of reclaim'
- 'Pod important-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup important-UID: Evict: reclaim'
- 'PodGroup important-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'PodGroup important-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is important-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup spare-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
---
releases: [v1.15.1]
facts:
  19s evicted default/spare-w: true
  19s podgroup default/important phase: Running
  19s podgroup default/spare phase: Inqueue
  19s pods default/important-w: {Running: 1}
  19s pods default/spare-w: {Pending: 1}
  19s vcjob default/important phase: Running
  19s vcjob default/spare phase: Pending
messages:
- 'Job spare: PodGroupPending: PodGroup default:spare unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is spare-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job spare: PodGroupPending: PodGroup default:spare unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'Pod spare-w-N: Evict: Pod is evicted, because of reclaim'
- 'Pod spare-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup spare-UID: Evict: reclaim'
- 'PodGroup spare-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'PodGroup spare-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is spare-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
