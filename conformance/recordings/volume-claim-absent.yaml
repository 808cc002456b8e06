v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f734128c}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: f734128c}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/reader minMember: 1
  9s podgroup default/reader minResources: {cpu: 1.0}
  9s podgroup default/reader phase: Inqueue
  9s pods default/reader: {Pending: 1}
  19s claims default/data: {Pending: 1}
  19s podgroup default/reader minMember: 1
  19s podgroup default/reader minResources: {cpu: 1.0}
  19s podgroup default/reader phase: Inqueue
  19s pods default/reader: {Pending: 1}
  29s claims default/data: {Bound: 1}
  29s nodes default/reader: {a: 1}
  29s podgroup default/reader minMember: 1
  29s podgroup default/reader minResources: {cpu: 1.0}
  29s podgroup default/reader phase: Running
  29s pods default/reader: {Running: 1}
messages:
- 'PersistentVolumeClaim data: FailedBinding: no persistent volumes available for this claim and no storage class is set'
---
releases: [v1.10.2]
messages:
- 'Pod reader: FailedScheduling: 0/1 nodes are unavailable: 1 PersistentVolumeClaim had no pv name and storageClass name.'
- 'Pod reader: FailedScheduling: 0/1 nodes are unavailable: 1 looking up PVC default/data: persistentvolumeclaim "data" not found.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is reader: 0/1 nodes are unavailable: 1 PersistentVolumeClaim had no pv name and storageClass name.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is reader: 0/1 nodes are unavailable: 1 looking up PVC default/data: persistentvolumeclaim "data" not found.'
---
releases: [v1.15.1]
messages:
- 'Pod reader: FailedScheduling: 0/1 nodes are unavailable: 1 plugin VolumeZone pre-predicates failed PersistentVolumeClaim had no pv name and storageClass name.'
- 'Pod reader: FailedScheduling: 0/1 nodes are unavailable: 1 plugin VolumeZone pre-predicates failed persistentvolumeclaim "data" not found.'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is reader: 0/1 nodes are unavailable: 1 plugin VolumeZone pre-predicates failed PersistentVolumeClaim had no pv name and storageClass name.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is reader: 0/1 nodes are unavailable: 1 plugin VolumeZone pre-predicates failed persistentvolumeclaim "data" not found.'
