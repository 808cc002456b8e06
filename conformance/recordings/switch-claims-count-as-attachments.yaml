v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: d6c802ea}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: d6c802ea}
---
releases: [v1.8.2, v1.15.1]
facts:
  9s podgroup default/reader minMember: 1
  9s podgroup default/reader minResources: {cpu: 1.0}
  9s podgroup default/reader phase: Inqueue
  9s pods default/reader: {Pending: 1}
messages:
- 'PersistentVolumeClaim data: WaitForFirstConsumer: waiting for first consumer to be created before binding'
- 'Pod reader: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient attachable-volumes-csi-kubernetes.io/no-provisioner.'
---
releases: [v1.8.2]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.15.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is reader: 0/1 nodes are unavailable: 1 Insufficient attachable-volumes-csi-kubernetes.io/no-provisioner.'
