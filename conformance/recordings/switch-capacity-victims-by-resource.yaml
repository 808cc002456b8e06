v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: c8db0f6b}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: c8db0f6b}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/holder minMember: 1
  9s podgroup default/holder minResources: {cpu: 8.0, memory: 1073741824.0}
  9s podgroup default/holder phase: Running
  9s pods default/holder: {Running: 1}
  9s queue a state: Open
  9s queue b state: Open
  19s podgroup default/newcomer minMember: 1
  19s podgroup default/newcomer minResources: {cpu: 4.0}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/newcomer retries: 0
messages:
- 'PodGroup newcomer-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.13.0]
facts:
  19s evicted default/holder: true
  19s podgroup default/newcomer phase: Running
  19s pods default/newcomer-w: {Running: 1}
  19s vcjob default/newcomer phase: Running
messages:
- 'Job newcomer: PodGroupPending: PodGroup default:newcomer unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is newcomer-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod holder: Evict: Pod is evicted, because of reclaim'
- 'Pod newcomer-w-N: FailedScheduling: Pod default/newcomer-w-N can possibly be assigned to node-a, once resource is released and minAvailable is satisfied'
- 'PodGroup newcomer-UID: Scheduled: pod group is ready'
- 'PodGroup newcomer-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup newcomer-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is newcomer-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup podgroup-UID: Evict: reclaim'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
---
releases: [v1.14.4]
facts:
  19s podgroup default/holder minMember: 1
  19s podgroup default/holder minResources: {cpu: 8.0, memory: 1073741824.0}
  19s podgroup default/holder phase: Running
  19s podgroup default/newcomer phase: Inqueue
  19s pods default/holder: {Running: 1}
  19s pods default/newcomer-w: {Pending: 1}
  19s vcjob default/newcomer phase: Pending
messages:
- 'Job newcomer: PodGroupPending: PodGroup default:newcomer unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is newcomer-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod newcomer-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup newcomer-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is newcomer-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
