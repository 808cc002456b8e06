v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 509b4b9a}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 509b4b9a}
---
releases: [v1.9.0, v1.10.2]
facts:
  9s podgroup default/borrower minMember: 1
  9s podgroup default/borrower minResources: {cpu: 4.0}
  9s podgroup default/borrower phase: Running
  9s pods default/borrower-w: {Running: 2}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/borrower phase: Running
  9s vcjob default/borrower retries: 0
  19s podgroup default/borrower minMember: 1
  19s podgroup default/borrower minResources: {cpu: 4.0}
  19s podgroup default/borrower phase: Running
  19s podgroup default/large minMember: 1
  19s podgroup default/large minResources: {cpu: 4.0}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/borrower phase: Running
  19s vcjob default/borrower retries: 0
  19s vcjob default/large retries: 0
messages:
- 'PodGroup borrower-UID: Scheduled: pod group is ready'
- 'PodGroup borrower-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup large-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.9.0]
facts:
  19s evicted default/borrower-w: true
  19s podgroup default/large phase: Running
  19s pods default/borrower-w: {Pending: 1, Running: 1}
  19s pods default/large-w: {Running: 1}
  19s vcjob default/large phase: Running
messages:
- 'Job borrower: PodGroupPending: PodGroup default:borrower unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job large: PodGroupPending: PodGroup default:large unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job large: PodGroupPending: PodGroup default:large unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'Pod borrower-w-N: Evict: Pod is evicted, because of reclaim'
- 'Pod borrower-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod large-w-N: FailedScheduling: Pod default/large-w-N can possibly be assigned to node-a, once resource is released'
- 'PodGroup borrower-UID: Evict: reclaim'
- 'PodGroup large-UID: Scheduled: pod group is ready'
- 'PodGroup large-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
---
releases: [v1.10.2]
facts:
  19s podgroup default/large phase: Inqueue
  19s pods default/borrower-w: {Running: 2}
  19s pods default/large-w: {Pending: 1}
  19s vcjob default/large phase: Pending
messages:
- 'Job borrower: PodGroupPending: PodGroup default:borrower unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job large: PodGroupPending: PodGroup default:large unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job large: PodGroupPending: PodGroup default:large unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is large-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod large-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup large-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is large-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
