v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: de4bc486}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: de4bc486}
---
releases: [v1.10.2, v1.11.2]
facts:
  9s podgroup default/borrower minMember: 1
  9s podgroup default/borrower minResources: {}
  9s podgroup default/borrower phase: Running
  9s pods default/borrower: {Running: 4}
  9s queue a state: Open
  9s queue b state: Open
  19s evicted default/borrower: true
  19s podgroup default/borrower minMember: 1
  19s podgroup default/borrower minResources: {}
  19s podgroup default/borrower phase: Running
  19s podgroup default/elastic minMember: 1
  19s podgroup default/elastic minResources: {cpu: 1.0}
  19s podgroup default/elastic phase: Running
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/elastic phase: Running
  19s vcjob default/elastic retries: 0
messages:
- 'Job elastic: PodGroupPending: PodGroup default:elastic unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod borrower-N: Evict: Pod is evicted, because of reclaim'
- 'Pod elastic-w-N: FailedScheduling: Pod default/elastic-w-N can possibly be assigned to n, once resource is released'
- 'PodGroup borrower: Evict: reclaim'
- 'PodGroup borrower: Scheduled: pod group is ready'
- 'PodGroup elastic-UID: Scheduled: pod group is ready'
- 'PodGroup elastic-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2]
facts:
  19s pods default/borrower: {Running: 1}
  19s pods default/elastic-w: {Running: 3}
messages:
- 'Job elastic: PodGroupPending: PodGroup default:elastic unschedulable, reason: 1/3 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 3 Pipelined. Origin reason is elastic-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup elastic-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 3 Pipelined. Origin reason is elastic-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.11.2]
facts:
  19s pods default/borrower: {Running: 3}
  19s pods default/elastic-w: {Pending: 2, Running: 1}
messages:
- 'Job elastic: PodGroupPending: PodGroup default:elastic unschedulable, reason: 1/3 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable. Origin reason is elastic-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod elastic-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod elastic-w-N: FailedScheduling: pod group is not ready, 1 Binding, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable. Origin reason is elastic-w-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod elastic-w-N: FailedScheduling: pod group is not ready, 1 Pipelined, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable. Origin reason is elastic-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod elastic-w-N: FailedScheduling: pod group is not ready, 1 Running, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable. Origin reason is elastic-w-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup elastic-UID: Unschedulable: 2/3 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable. Origin reason is elastic-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
