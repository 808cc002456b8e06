v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 09f10eb7}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 3, digest: 09f10eb7}
---
releases: [v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/gang minMember: 3
  9s podgroup default/gang minResources: {cpu: 3.0, volcano.sh/gpu-memory: 30000.0}
  9s podgroup default/gang phase: Inqueue
  9s pods default/gang-w: {Pending: 3}
  9s vcjob default/gang phase: Pending
  9s vcjob default/gang retries: 0
  19s podgroup default/gang minMember: 3
  19s podgroup default/gang minResources: {cpu: 3.0, volcano.sh/gpu-memory: 30000.0}
  19s podgroup default/gang phase: Inqueue
  19s podgroup default/small minMember: 1
  19s podgroup default/small minResources: {cpu: 1.0, volcano.sh/gpu-memory: 10000.0}
  19s pods default/gang-w: {Pending: 3}
  19s vcjob default/gang phase: Pending
  19s vcjob default/gang retries: 0
  19s vcjob default/small retries: 0
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 1/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Unschedulable, 2 Schedulable. Origin reason is gang-w-2: 0/1 nodes are unavailable: 1 GpuShare no enough gpu memory on node node-a.'
- 'Pod gang-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 GpuShare no enough gpu memory on node node-a.'
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to node-a, once minAvailable is satisfied'
- 'PodGroup gang-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup gang-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Unschedulable, 2 Schedulable. Origin reason is gang-w-2: 0/1 nodes are unavailable: 1 GpuShare no enough gpu memory on node node-a.'
- 'PodGroup small-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.15.1]
facts:
  19s podgroup default/small phase: Inqueue
  19s pods default/small-w: {Pending: 1}
  19s vcjob default/small phase: Pending
messages:
- 'Job small: PodGroupPending: PodGroup default:small unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is small-w-0: 0/1 nodes are unavailable: 1 GpuShare no enough gpu memory on node node-a.'
- 'Pod small-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 GpuShare no enough gpu memory on node node-a.'
- 'PodGroup small-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is small-w-0: 0/1 nodes are unavailable: 1 GpuShare no enough gpu memory on node node-a.'
---
releases: [v1.16.0-alpha.1]
facts:
  19s podgroup default/small phase: Running
  19s pods default/small-w: {Running: 1}
  19s vcjob default/small phase: Running
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 2/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is gang-w-1: 0/1 nodes are unavailable: 1 GpuShare no enough gpu memory on node node-a.'
- 'Pod gang-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is gang-w-1: 0/1 nodes are unavailable: 1 GpuShare no enough gpu memory on node node-a.'
- 'PodGroup gang-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is gang-w-1: 0/1 nodes are unavailable: 1 GpuShare no enough gpu memory on node node-a.'
- 'PodGroup small-UID: Scheduled: pod group is ready'
- 'PodGroup small-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
