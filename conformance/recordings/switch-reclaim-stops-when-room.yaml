v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 78dcb0c1}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 78dcb0c1}
---
releases: [v1.14.4, v1.15.1]
facts:
  9s podgroup default/borrower minMember: 1
  9s podgroup default/borrower minResources: {}
  9s podgroup default/borrower phase: Running
  9s pods default/borrower: {Running: 3}
  9s queue a state: Open
  9s queue b state: Open
  19s evicted default/borrower: true
  19s podgroup default/borrower minMember: 1
  19s podgroup default/borrower minResources: {}
  19s podgroup default/borrower phase: Running
  19s podgroup default/gang minMember: 2
  19s podgroup default/gang minResources: {cpu: 2.0}
  19s podgroup default/gang phase: Running
  19s pods default/gang-w: {Running: 2}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/gang phase: Running
  19s vcjob default/gang retries: 0
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable. Origin reason is gang-w-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod borrower-N: Evict: Pod is evicted, because of reclaim'
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'PodGroup borrower: Evict: reclaim'
- 'PodGroup borrower: Scheduled: pod group is ready'
- 'PodGroup borrower: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 3 Binding'
- 'PodGroup gang-UID: Scheduled: pod group is ready'
- 'PodGroup gang-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup gang-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable. Origin reason is gang-w-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup gang-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.14.4]
facts:
  19s pods default/borrower: {Running: 1}
---
releases: [v1.15.1]
facts:
  19s pods default/borrower: {Running: 2}
