v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 08dc2e6d}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 08dc2e6d}
---
releases: [v1.11.2, v1.12.2]
facts:
  9s evicted default/lingering: true
  9s evicted default/quick: true
  9s nodes default/lingering: {slow: 1}
  9s podgroup default/gang minMember: 2
  9s podgroup default/gang minResources: {cpu: 4.0}
  9s podgroup default/gang phase: Inqueue
  9s podgroup default/lingering minMember: 1
  9s podgroup default/lingering minResources: {cpu: 2.0}
  9s podgroup default/lingering phase: Inqueue
  9s pods default/gang-a: {Pending: 1}
  9s pods default/gang-b: {Pending: 1}
  9s pods default/lingering: {Terminating: 1}
  9s vcjob default/gang phase: Pending
  9s vcjob default/gang retries: 0
  19s evicted default/lingering: true
  19s evicted default/quick: true
  19s nodes default/gang-b: {slow: 1}
  19s podgroup default/gang minMember: 2
  19s podgroup default/gang minResources: {cpu: 4.0}
  19s podgroup default/gang phase: Running
  19s pods default/gang-a: {Running: 1}
  19s pods default/gang-b: {Running: 1}
  19s vcjob default/gang phase: Running
  19s vcjob default/gang retries: 0
  29s evicted default/lingering: true
  29s evicted default/quick: true
  29s nodes default/gang-b: {slow: 1}
  29s podgroup default/gang minMember: 2
  29s podgroup default/gang minResources: {cpu: 4.0}
  29s podgroup default/gang phase: Running
  29s pods default/gang-a: {Running: 1}
  29s pods default/gang-b: {Running: 1}
  29s vcjob default/gang phase: Running
  29s vcjob default/gang retries: 0
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 1 Pipelined, 2 minAvailable'
- 'Pod lingering: Evict: Pod is evicted, because of preempt'
- 'Pod quick: Evict: Pod is evicted, because of preempt'
- 'PodGroup gang-UID: Scheduled: pod group is ready'
- 'PodGroup gang-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup gang-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 1 Pipelined, 2 minAvailable'
- 'PodGroup podgroup-UID: Evict: preempt'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
---
releases: [v1.11.2]
facts:
  19s nodes default/gang-a: {better: 1}
  29s nodes default/gang-a: {better: 1}
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable. Origin reason is gang-a-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'Pod gang-a-N: FailedScheduling: Pod default/gang-a-N can possibly be assigned to better'
- 'Pod gang-a-N: FailedScheduling: Pod default/gang-a-N can possibly be assigned to freed'
- 'Pod gang-a-N: FailedScheduling: Pod default/gang-a-N can possibly be assigned to freed, once resource is released'
- 'Pod gang-b-N: FailedScheduling: Pod default/gang-b-N can possibly be assigned to slow, once resource is released'
- 'PodGroup gang-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable. Origin reason is gang-a-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
---
releases: [v1.12.2]
facts:
  19s nodes default/gang-a: {freed: 1}
  29s nodes default/gang-a: {freed: 1}
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable. Origin reason is gang-b-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'Pod gang-a-N: FailedScheduling: Pod default/gang-a-N can possibly be assigned to freed, once minAvailable is satisfied'
- 'Pod gang-a-N: FailedScheduling: Pod default/gang-a-N can possibly be assigned to freed, once resource is released and minAvailable is satisfied'
- 'Pod gang-b-N: FailedScheduling: Pod default/gang-b-N can possibly be assigned to slow, once resource is released and minAvailable is satisfied'
- 'PodGroup gang-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable. Origin reason is gang-b-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
