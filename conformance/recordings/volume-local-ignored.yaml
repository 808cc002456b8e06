v1.10.2: {kubernetes: v1.34.3, runs: 2, digest: 8411c84e}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: 8411c84e}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s claims default/three: {Pending: 1}
  9s podgroup default/one minMember: 1
  9s podgroup default/one minResources: {cpu: 6.0}
  9s podgroup default/two minMember: 1
  9s podgroup default/two minResources: {cpu: 1.0}
  19s claims default/three: {Pending: 1}
  19s podgroup default/one minMember: 1
  19s podgroup default/one minResources: {cpu: 6.0}
  19s podgroup default/three minMember: 1
  19s podgroup default/three minResources: {cpu: 1.0}
  19s podgroup default/two minMember: 1
  19s podgroup default/two minResources: {cpu: 1.0}
  19s pods default/three: {Pending: 1}
messages:
- 'PersistentVolumeClaim one: WaitForFirstConsumer: waiting for first consumer to be created before binding'
- 'PersistentVolumeClaim three: WaitForFirstConsumer: waiting for first consumer to be created before binding'
- 'PersistentVolumeClaim three: WaitForPodScheduled: waiting for pod three to be scheduled'
- 'PersistentVolumeClaim two: WaitForFirstConsumer: waiting for first consumer to be created before binding'
---
releases: [v1.10.2]
incidents:
  scheduler crash: 'panic: runtime error: invalid memory address or nil pointer dereference [recovered, repanicked]'
facts:
  9s claims default/one: {Pending: 1}
  9s claims default/two: {Pending: 1}
  9s podgroup default/one phase: Inqueue
  9s podgroup default/two phase: Pending
  9s pods default/one: {Pending: 1}
  9s pods default/two: {Pending: 1}
  19s claims default/one: {Pending: 1}
  19s claims default/two: {Pending: 1}
  19s podgroup default/one phase: Inqueue
  19s podgroup default/three phase: Pending
  19s podgroup default/two phase: Pending
  19s pods default/one: {Pending: 1}
  19s pods default/two: {Pending: 1}
messages:
- 'PersistentVolumeClaim one: WaitForPodScheduled: waiting for pod one to be scheduled'
- 'PersistentVolumeClaim two: WaitForPodScheduled: waiting for pod two to be scheduled'
- 'Pod one: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.15.1]
facts:
  9s claims default/one: {Bound: 1}
  9s claims default/two: {Bound: 1}
  9s nodes default/one: {mid: 1}
  9s nodes default/two: {small: 1}
  9s podgroup default/one phase: Running
  9s podgroup default/two phase: Running
  9s pods default/one: {Running: 1}
  9s pods default/two: {Running: 1}
  19s claims default/one: {Bound: 1}
  19s claims default/two: {Bound: 1}
  19s nodes default/one: {mid: 1}
  19s nodes default/two: {small: 1}
  19s podgroup default/one phase: Running
  19s podgroup default/three phase: Inqueue
  19s podgroup default/two phase: Running
  19s pods default/one: {Running: 1}
  19s pods default/two: {Running: 1}
messages:
- 'Pod three: FailedScheduling: 0/3 nodes are unavailable: 3 node(s) didn''t find available persistent volumes to bind.'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is three: 0/3 nodes are unavailable: 3 node(s) didn''t find available persistent volumes to bind.'
