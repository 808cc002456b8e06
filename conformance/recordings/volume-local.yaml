v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 64624a29}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: 64624a29}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s claims default/one: {Pending: 1}
  9s claims default/three: {Pending: 1}
  9s claims default/two: {Pending: 1}
  9s podgroup default/one minMember: 1
  9s podgroup default/one minResources: {cpu: 1.0}
  9s podgroup default/one phase: Inqueue
  9s podgroup default/two minMember: 1
  9s podgroup default/two minResources: {cpu: 1.0}
  9s podgroup default/two phase: Inqueue
  9s pods default/one: {Pending: 1}
  9s pods default/two: {Pending: 1}
  19s claims default/one: {Pending: 1}
  19s claims default/three: {Pending: 1}
  19s claims default/two: {Pending: 1}
  19s podgroup default/one minMember: 1
  19s podgroup default/one minResources: {cpu: 1.0}
  19s podgroup default/one phase: Inqueue
  19s podgroup default/three minMember: 1
  19s podgroup default/three minResources: {cpu: 1.0}
  19s podgroup default/three phase: Inqueue
  19s podgroup default/two minMember: 1
  19s podgroup default/two minResources: {cpu: 1.0}
  19s podgroup default/two phase: Inqueue
  19s pods default/one: {Pending: 1}
  19s pods default/three: {Pending: 1}
  19s pods default/two: {Pending: 1}
messages:
- 'PersistentVolumeClaim one: WaitForFirstConsumer: waiting for first consumer to be created before binding'
- 'PersistentVolumeClaim one: WaitForPodScheduled: waiting for pod one to be scheduled'
- 'PersistentVolumeClaim three: WaitForFirstConsumer: waiting for first consumer to be created before binding'
- 'PersistentVolumeClaim three: WaitForPodScheduled: waiting for pod three to be scheduled'
- 'PersistentVolumeClaim two: WaitForFirstConsumer: waiting for first consumer to be created before binding'
- 'PersistentVolumeClaim two: WaitForPodScheduled: waiting for pod two to be scheduled'
- 'Pod one: FailedScheduling: 0/3 nodes are unavailable: 3 Insufficient attachable-volumes-csi-kubernetes.io/no-provisioner.'
- 'Pod three: FailedScheduling: 0/3 nodes are unavailable: 3 Insufficient attachable-volumes-csi-kubernetes.io/no-provisioner.'
- 'Pod two: FailedScheduling: 0/3 nodes are unavailable: 3 Insufficient attachable-volumes-csi-kubernetes.io/no-provisioner.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is one: 0/3 nodes are unavailable: 3 Insufficient attachable-volumes-csi-kubernetes.io/no-provisioner.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is three: 0/3 nodes are unavailable: 3 Insufficient attachable-volumes-csi-kubernetes.io/no-provisioner.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is two: 0/3 nodes are unavailable: 3 Insufficient attachable-volumes-csi-kubernetes.io/no-provisioner.'
