v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: 6ff6144e}
---
releases: [v1.15.1]
facts:
  9s claims default/chosen: {Bound: 1}
  9s claims default/first: {Bound: 1}
  9s claims default/huge: {Pending: 1}
  9s claims default/shared: {Pending: 1}
  9s nodes default/chosen: {c: 1}
  9s nodes default/first: {b: 1}
  9s podgroup default/chosen minMember: 1
  9s podgroup default/chosen minResources: {cpu: 1.0}
  9s podgroup default/chosen phase: Running
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 1.0}
  9s podgroup default/first phase: Running
  9s podgroup default/huge minMember: 1
  9s podgroup default/huge minResources: {cpu: 1.0}
  9s podgroup default/huge phase: Inqueue
  9s podgroup default/shared minMember: 1
  9s podgroup default/shared minResources: {cpu: 1.0}
  9s podgroup default/shared phase: Inqueue
  9s pods default/chosen: {Running: 1}
  9s pods default/first: {Running: 1}
  9s pods default/huge: {Pending: 1}
  9s pods default/shared: {Pending: 1}
messages:
- 'PersistentVolumeClaim huge: FailedBinding: no persistent volumes available for this claim and no storage class is set'
- 'PersistentVolumeClaim shared: FailedBinding: no persistent volumes available for this claim and no storage class is set'
- 'Pod huge: FailedScheduling: 0/3 nodes are unavailable: 3 plugin VolumeZone pre-predicates failed PersistentVolumeClaim had no pv name and storageClass name.'
- 'Pod shared: FailedScheduling: 0/3 nodes are unavailable: 3 plugin VolumeZone pre-predicates failed PersistentVolumeClaim had no pv name and storageClass name.'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is huge: 0/3 nodes are unavailable: 3 plugin VolumeZone pre-predicates failed PersistentVolumeClaim had no pv name and storageClass name.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is shared: 0/3 nodes are unavailable: 3 plugin VolumeZone pre-predicates failed PersistentVolumeClaim had no pv name and storageClass name.'
