v1.10.2: {kubernetes: v1.34.3, runs: 2, digest: 476b514d}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: 476b514d}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s claims default/data: {Bound: 1}
  9s nodes default/first: {a: 1}
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 1.0}
  9s podgroup default/first phase: Running
  9s pods default/first: {Running: 1}
  19s claims default/data: {Terminating: 1}
  19s nodes default/first: {a: 1}
  19s podgroup default/first minMember: 1
  19s podgroup default/first minResources: {cpu: 1.0}
  19s podgroup default/first phase: Running
  19s podgroup default/second minMember: 1
  19s podgroup default/second minResources: {cpu: 1.0}
  19s pods default/first: {Running: 1}
  29s claims default/again: {Pending: 1}
  29s podgroup default/second minMember: 1
  29s podgroup default/second minResources: {cpu: 1.0}
messages:
- 'PersistentVolumeClaim again: FailedBinding: no persistent volumes available for this claim and no storage class is set'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.10.2]
facts:
  19s nodes default/second: {a: 1}
  19s podgroup default/second phase: Running
  19s pods default/second: {Running: 1}
  29s claims default/data: {Terminating: 1}
  29s nodes default/second: {a: 1}
  29s podgroup default/second phase: Running
  29s pods default/second: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
---
releases: [v1.15.1]
facts:
  19s podgroup default/second phase: Inqueue
  19s pods default/second: {Pending: 1}
  29s podgroup default/second phase: Inqueue
  29s pods default/second: {Pending: 1}
messages:
- 'Pod second: FailedScheduling: 0/1 nodes are unavailable: 1 plugin VolumeBinding pre-predicates failed persistentvolumeclaim "data" is being deleted.'
- 'Pod second: FailedScheduling: 0/1 nodes are unavailable: 1 plugin VolumeZone pre-predicates failed persistentvolumeclaim "data" not found.'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is second: 0/1 nodes are unavailable: 1 plugin VolumeBinding pre-predicates failed persistentvolumeclaim "data" is being deleted.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is second: 0/1 nodes are unavailable: 1 plugin VolumeZone pre-predicates failed persistentvolumeclaim "data" not found.'
