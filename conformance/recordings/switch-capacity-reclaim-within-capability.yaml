v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: fa0ce8e4}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: fa0ce8e4}
---
releases: [v1.14.4, v1.15.1]
facts:
  9s podgroup default/borrower minMember: 1
  9s podgroup default/borrower minResources: {cpu: 4.0, nvidia.com/gpu: 4.0}
  9s podgroup default/borrower phase: Running
  9s pods default/borrower: {Running: 1}
  9s queue a state: Open
  9s queue b state: Open
  19s podgroup default/large minMember: 1
  19s podgroup default/large minResources: {cpu: 4.0, nvidia.com/gpu: 2.0}
  19s podgroup default/large phase: Inqueue
  19s pods default/large-w: {Pending: 1}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/large phase: Pending
  19s vcjob default/large retries: 0
messages:
- 'Job large: PodGroupPending: PodGroup default:large unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod large-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup large-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup large-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.14.4]
facts:
  19s evicted default/borrower: true
messages:
- 'Job large: PodGroupPending: PodGroup default:large unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'Pod borrower: Evict: Pod is evicted, because of reclaim'
- 'Pod large-w-N: FailedScheduling: Pod default/large-w-N can possibly be assigned to node-a, once resource is released and minAvailable is satisfied'
- 'PodGroup large-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'PodGroup podgroup-UID: Evict: reclaim'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
---
releases: [v1.15.1]
facts:
  19s podgroup default/borrower minMember: 1
  19s podgroup default/borrower minResources: {cpu: 4.0, nvidia.com/gpu: 4.0}
  19s podgroup default/borrower phase: Running
  19s pods default/borrower: {Running: 1}
