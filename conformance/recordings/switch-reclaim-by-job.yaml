v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 56b35bb3}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 56b35bb3}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/borrower minMember: 1
  9s podgroup default/borrower minResources: {}
  9s podgroup default/borrower phase: Running
  9s pods default/borrower: {Running: 8}
  9s queue a state: Open
  9s queue b state: Open
  19s podgroup default/borrower minMember: 1
  19s podgroup default/borrower minResources: {}
  19s podgroup default/borrower phase: Running
  19s podgroup default/gang minMember: 6
  19s podgroup default/gang minResources: {cpu: 6.0}
  19s podgroup default/gang phase: Inqueue
  19s pods default/gang-w: {Pending: 6}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/gang phase: Pending
  19s vcjob default/gang retries: 0
messages:
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'PodGroup borrower: Scheduled: pod group is ready'
- 'PodGroup gang-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
---
releases: [v1.13.0]
facts:
  19s evicted default/borrower: true
  19s pods default/borrower: {Running: 4}
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 2/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Unschedulable, 4 Schedulable'
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 6/6 tasks in gang unschedulable: pod group is not ready, 2 Pending, 4 Pipelined, 6 minAvailable; Pending: 2 Unschedulable. Origin reason is gang-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod borrower-N: Evict: Pod is evicted, because of reclaim'
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to n, once minAvailable is satisfied'
- 'Pod gang-w-N: FailedScheduling: pod group is not ready, 2 Pending, 4 Pipelined, 6 minAvailable; Pending: 2 Unschedulable. Origin reason is gang-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod gang-w-N: FailedScheduling: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Unschedulable, 4 Schedulable'
- 'PodGroup borrower: Evict: reclaim'
- 'PodGroup borrower: Unschedulable: 0/6 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 6 Binding'
- 'PodGroup gang-UID: Unschedulable: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Pending, 4 Pipelined, 6 minAvailable; Pending: 2 Unschedulable. Origin reason is gang-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup gang-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Unschedulable, 4 Schedulable'
---
releases: [v1.14.4]
facts:
  19s pods default/borrower: {Running: 8}
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable. Origin reason is gang-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod gang-w-N: FailedScheduling: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable. Origin reason is gang-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup borrower: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 8 Binding'
- 'PodGroup gang-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable. Origin reason is gang-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
