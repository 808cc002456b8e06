v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 3bb0bd1b}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 3bb0bd1b}
---
releases: [v1.12.2, v1.13.0]
facts:
  9s podgroup default/borrower minMember: 1
  9s podgroup default/borrower minResources: {cpu: 1.0, nvidia.com/gpu: 4.0}
  9s podgroup default/borrower phase: Running
  9s pods default/borrower: {Running: 1}
  9s queue a state: Open
  9s queue b state: Open
  19s podgroup default/owner minMember: 1
  19s podgroup default/owner minResources: {cpu: 1.0, nvidia.com/gpu: 4.0}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/owner retries: 0
messages:
- 'PodGroup owner-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.12.2]
facts:
  19s podgroup default/borrower minMember: 1
  19s podgroup default/borrower minResources: {cpu: 1.0, nvidia.com/gpu: 4.0}
  19s podgroup default/borrower phase: Running
  19s podgroup default/owner phase: Inqueue
  19s pods default/borrower: {Running: 1}
  19s pods default/owner-w: {Pending: 1}
  19s vcjob default/owner phase: Pending
messages:
- 'Job owner: PodGroupPending: PodGroup default:owner unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is owner-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'Pod owner-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup owner-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is owner-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
---
releases: [v1.13.0]
facts:
  19s evicted default/borrower: true
  19s podgroup default/owner phase: Running
  19s pods default/owner-w: {Running: 1}
  19s vcjob default/owner phase: Running
messages:
- 'Job owner: PodGroupPending: PodGroup default:owner unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is owner-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'Pod borrower: Evict: Pod is evicted, because of reclaim'
- 'Pod owner-w-N: FailedScheduling: Pod default/owner-w-N can possibly be assigned to node-a, once resource is released and minAvailable is satisfied'
- 'PodGroup owner-UID: Scheduled: pod group is ready'
- 'PodGroup owner-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup owner-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is owner-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup podgroup-UID: Evict: reclaim'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
