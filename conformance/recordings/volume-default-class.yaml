v1.10.2: {kubernetes: v1.34.3, runs: 2, digest: f5dec0ce}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: f5dec0ce}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s claims default/classless: {Pending: 1}
  9s claims default/plain: {Bound: 1}
  9s claims default/unknown: {Pending: 1}
  9s podgroup default/classless minMember: 1
  9s podgroup default/classless minResources: {cpu: 1.0}
  9s podgroup default/classless phase: Inqueue
  9s podgroup default/plain minMember: 1
  9s podgroup default/plain minResources: {cpu: 1.0}
  9s podgroup default/unknown minMember: 1
  9s podgroup default/unknown minResources: {cpu: 1.0}
  9s podgroup default/unknown phase: Inqueue
  9s pods default/classless: {Pending: 1}
  9s pods default/unknown: {Pending: 1}
messages:
- 'PersistentVolumeClaim classless: FailedBinding: no persistent volumes available for this claim and no storage class is set'
- 'PersistentVolumeClaim plain: ExternalProvisioning: Waiting for a volume to be created either by the external provisioner ''disk.example.com'' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.'
- 'PersistentVolumeClaim unknown: ProvisioningFailed: storageclass.storage.k8s.io "gone" not found'
---
releases: [v1.10.2]
facts:
  9s podgroup default/plain phase: Inqueue
  9s pods default/plain: {Pending: 1}
messages:
- 'Pod classless: FailedScheduling: 0/2 nodes are unavailable: 2 PersistentVolumeClaim had no pv name and storageClass name.'
- 'Pod plain: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod unknown: FailedScheduling: 0/2 nodes are unavailable: 2 storageclass.storage.k8s.io "gone" not found.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is classless: 0/2 nodes are unavailable: 2 PersistentVolumeClaim had no pv name and storageClass name.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is unknown: 0/2 nodes are unavailable: 2 storageclass.storage.k8s.io "gone" not found.'
---
releases: [v1.15.1]
facts:
  9s nodes default/plain: {small: 1}
  9s podgroup default/plain phase: Running
  9s pods default/plain: {Running: 1}
messages:
- 'Pod classless: FailedScheduling: 0/2 nodes are unavailable: 2 plugin VolumeZone pre-predicates failed PersistentVolumeClaim had no pv name and storageClass name.'
- 'Pod unknown: FailedScheduling: 0/2 nodes are unavailable: 2 plugin VolumeZone pre-predicates failed storageclass.storage.k8s.io "gone" not found.'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is classless: 0/2 nodes are unavailable: 2 plugin VolumeZone pre-predicates failed PersistentVolumeClaim had no pv name and storageClass name.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is unknown: 0/2 nodes are unavailable: 2 plugin VolumeZone pre-predicates failed storageclass.storage.k8s.io "gone" not found.'
