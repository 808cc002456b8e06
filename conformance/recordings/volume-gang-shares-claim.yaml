v1.10.2: {kubernetes: v1.34.3, runs: 2, digest: cdc250f2}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: cdc250f2}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s claims default/narrow: {Pending: 1}
  9s claims default/wide: {Pending: 1}
  9s podgroup default/wide minMember: 3
  9s podgroup default/wide minResources: {cpu: 24.0}
  9s podgroup default/wide phase: Inqueue
  9s pods default/wide-w: {Pending: 3}
  9s vcjob default/wide phase: Pending
  9s vcjob default/wide retries: 0
  19s claims default/wide: {Pending: 1}
  19s podgroup default/narrow minMember: 3
  19s podgroup default/narrow minResources: {cpu: 12.0}
  19s podgroup default/wide minMember: 3
  19s podgroup default/wide minResources: {cpu: 24.0}
  19s podgroup default/wide phase: Inqueue
  19s pods default/wide-w: {Pending: 3}
  19s vcjob default/narrow retries: 0
  19s vcjob default/wide phase: Pending
  19s vcjob default/wide retries: 0
messages:
- 'PersistentVolumeClaim narrow: WaitForFirstConsumer: waiting for first consumer to be created before binding'
- 'PersistentVolumeClaim wide: WaitForFirstConsumer: waiting for first consumer to be created before binding'
- 'PersistentVolumeClaim wide: WaitForPodScheduled: waiting for pods wide-w-2,wide-w-1,wide-w-N to be scheduled'
- 'PodGroup wide-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.10.2]
incidents:
  scheduler crash: 'panic: runtime error: invalid memory address or nil pointer dereference [recovered, repanicked]'
facts:
  19s claims default/narrow: {Pending: 1}
  19s podgroup default/narrow phase: Pending
  19s vcjob default/narrow phase: Pending
messages:
- 'Job wide: PodGroupPending: PodGroup default:wide unschedulable, reason: 2/3 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 2 Pending, 3 minAvailable; Pending: 2 Unschedulable'
- 'Job wide: PodGroupPending: PodGroup default:wide unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Pod wide-w-N: FailedScheduling: Pod default/wide-w-N can possibly be assigned to a'
- 'Pod wide-w-N: FailedScheduling: pod group is not ready, 1 Allocated, 2 Pending, 3 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup wide-UID: Unschedulable: 2/3 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 2 Pending, 3 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.15.1]
facts:
  19s claims default/narrow: {Bound: 1}
  19s nodes default/narrow-w: {a: 3}
  19s podgroup default/narrow phase: Running
  19s pods default/narrow-w: {Running: 3}
  19s vcjob default/narrow phase: Running
messages:
- 'Job wide: PodGroupPending: PodGroup default:wide unschedulable, reason: 1/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Unschedulable, 2 Schedulable. Origin reason is wide-w-2: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t find available persistent volumes to bind.'
- 'Job wide: PodGroupPending: PodGroup default:wide unschedulable, reason: 2/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is wide-w-1: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t find available persistent volumes to bind.'
- 'Job wide: PodGroupPending: PodGroup default:wide unschedulable, reason: 2/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is wide-w-1: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PersistentVolumeClaim narrow: ExternalProvisioning: Waiting for a volume to be created either by the external provisioner ''rancher.io/local-path'' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.'
- 'Pod narrow-w-N: FailedScheduling: execute preBind for pod default/narrow-w-N failed: Operation cannot be fulfilled on persistentvolumeclaims "narrow": the object has been modified; please apply your changes to the latest version and try again, resync the task'
- 'Pod wide-w-N: FailedScheduling: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t find available persistent volumes to bind.'
- 'Pod wide-w-N: FailedScheduling: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'Pod wide-w-N: FailedScheduling: Pod default/wide-w-N can possibly be assigned to a, once minAvailable is satisfied'
- 'Pod wide-w-N: FailedScheduling: Pod default/wide-w-N can possibly be assigned to b, once minAvailable is satisfied'
- 'Pod wide-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is wide-w-1: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t find available persistent volumes to bind.'
- 'Pod wide-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is wide-w-1: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup narrow-UID: Scheduled: pod group is ready'
- 'PodGroup narrow-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup narrow-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
- 'PodGroup wide-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is wide-w-1: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t find available persistent volumes to bind.'
- 'PodGroup wide-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is wide-w-1: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup wide-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Unschedulable, 2 Schedulable. Origin reason is wide-w-2: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t find available persistent volumes to bind.'
