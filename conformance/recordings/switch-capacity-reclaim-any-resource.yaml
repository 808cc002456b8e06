v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 49a14f9f}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 49a14f9f}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/borrower minMember: 1
  9s podgroup default/borrower minResources: {cpu: 1.0, nvidia.com/gpu: 2.0}
  9s podgroup default/borrower phase: Running
  9s pods default/borrower-w: {Running: 2}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/borrower phase: Running
  9s vcjob default/borrower retries: 0
  19s podgroup default/borrower minMember: 1
  19s podgroup default/borrower minResources: {cpu: 1.0, nvidia.com/gpu: 2.0}
  19s podgroup default/borrower phase: Running
  19s podgroup default/owner minMember: 1
  19s podgroup default/owner minResources: {cpu: 1.0, nvidia.com/gpu: 2.0}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/borrower phase: Running
  19s vcjob default/borrower retries: 0
  19s vcjob default/owner retries: 0
messages:
- 'PodGroup borrower-UID: Scheduled: pod group is ready'
- 'PodGroup borrower-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup owner-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
facts:
  19s podgroup default/owner phase: Inqueue
  19s pods default/borrower-w: {Running: 2}
  19s pods default/owner-w: {Pending: 1}
  19s vcjob default/owner phase: Pending
messages:
- 'Job owner: PodGroupPending: PodGroup default:owner unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is owner-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'Pod owner-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup borrower-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Binding'
- 'PodGroup owner-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is owner-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
---
releases: [v1.14.4]
facts:
  19s evicted default/borrower-w: true
  19s podgroup default/owner phase: Running
  19s pods default/borrower-w: {Pending: 1, Running: 1}
  19s pods default/owner-w: {Running: 1}
  19s vcjob default/owner phase: Running
messages:
- 'Job owner: PodGroupPending: PodGroup default:owner unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is owner-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'Pod borrower-w-N: Evict: Pod is evicted, because of reclaim'
- 'Pod borrower-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'Pod owner-w-N: FailedScheduling: Pod default/owner-w-N can possibly be assigned to node-a, once resource is released and minAvailable is satisfied'
- 'PodGroup borrower-UID: Evict: reclaim'
- 'PodGroup borrower-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding'
- 'PodGroup owner-UID: Scheduled: pod group is ready'
- 'PodGroup owner-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is owner-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup owner-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
