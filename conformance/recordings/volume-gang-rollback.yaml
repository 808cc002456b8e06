v1.10.2: {kubernetes: v1.34.3, runs: 2, digest: 3c843669}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: 3c843669}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s claims default/three-w-0-scratch: {Pending: 1}
  9s claims default/three-w-1-scratch: {Pending: 1}
  9s claims default/three-w-2-scratch: {Pending: 1}
  9s podgroup default/three minMember: 3
  9s podgroup default/three minResources: {cpu: 3.0}
  9s podgroup default/three phase: Inqueue
  9s pods default/three-w: {Pending: 3}
  9s vcjob default/three phase: Pending
  9s vcjob default/three retries: 0
  19s claims default/three-w-0-scratch: {Pending: 1}
  19s claims default/three-w-1-scratch: {Pending: 1}
  19s claims default/three-w-2-scratch: {Pending: 1}
  19s podgroup default/three minMember: 3
  19s podgroup default/three minResources: {cpu: 3.0}
  19s podgroup default/three phase: Inqueue
  19s podgroup default/two minMember: 2
  19s podgroup default/two minResources: {cpu: 2.0}
  19s pods default/three-w: {Pending: 3}
  19s vcjob default/three phase: Pending
  19s vcjob default/three retries: 0
  19s vcjob default/two retries: 0
messages:
- 'PersistentVolumeClaim three-w-0-scratch: WaitForPodScheduled: waiting for pod three-w-N to be scheduled'
- 'PersistentVolumeClaim three-w-1-scratch: WaitForPodScheduled: waiting for pod three-w-N to be scheduled'
- 'PersistentVolumeClaim three-w-2-scratch: WaitForPodScheduled: waiting for pod three-w-N to be scheduled'
- 'PodGroup three-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.10.2]
incidents:
  scheduler crash: 'panic: runtime error: invalid memory address or nil pointer dereference [recovered, repanicked]'
facts:
  19s podgroup default/two phase: Pending
  19s vcjob default/two phase: Pending
messages:
- 'Job three: PodGroupPending: PodGroup default:three unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job three: PodGroupPending: PodGroup default:three unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'Pod three-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'PodGroup three-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
---
releases: [v1.15.1]
facts:
  19s claims default/two-w-0-scratch: {Bound: 1}
  19s claims default/two-w-1-scratch: {Bound: 1}
  19s nodes default/two-w: {a: 1, b: 1}
  19s podgroup default/two phase: Running
  19s pods default/two-w: {Running: 2}
  19s vcjob default/two phase: Running
messages:
- 'Job three: PodGroupPending: PodGroup default:three unschedulable, reason: 1/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Unschedulable, 2 Schedulable. Origin reason is three-w-2: 0/3 nodes are unavailable: 3 node(s) didn''t find available persistent volumes to bind.'
- 'Job three: PodGroupPending: PodGroup default:three unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is three-w-0: 0/3 nodes are unavailable: 3 node(s) didn''t find available persistent volumes to bind.'
- 'PersistentVolumeClaim two-w-0-scratch: WaitForPodScheduled: waiting for pod two-w-N to be scheduled'
- 'PersistentVolumeClaim two-w-1-scratch: WaitForPodScheduled: waiting for pod two-w-N to be scheduled'
- 'Pod three-w-N: FailedScheduling: 0/3 nodes are unavailable: 3 node(s) didn''t find available persistent volumes to bind.'
- 'Pod three-w-N: FailedScheduling: Pod default/three-w-N can possibly be assigned to a, once minAvailable is satisfied'
- 'Pod three-w-N: FailedScheduling: Pod default/three-w-N can possibly be assigned to b, once minAvailable is satisfied'
- 'Pod three-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is three-w-0: 0/3 nodes are unavailable: 3 node(s) didn''t find available persistent volumes to bind.'
- 'PodGroup three-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Unschedulable, 2 Schedulable. Origin reason is three-w-2: 0/3 nodes are unavailable: 3 node(s) didn''t find available persistent volumes to bind.'
- 'PodGroup three-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is three-w-0: 0/3 nodes are unavailable: 3 node(s) didn''t find available persistent volumes to bind.'
- 'PodGroup two-UID: Scheduled: pod group is ready'
- 'PodGroup two-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup two-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 Bound, 2 minAvailable'
- 'PodGroup two-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
