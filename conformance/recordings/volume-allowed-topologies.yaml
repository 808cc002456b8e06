v1.10.2: {kubernetes: v1.34.3, runs: 2, digest: be1ede31}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: be1ede31}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s claims default/never: {Pending: 1}
  9s claims default/unused: {Pending: 1}
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 6.0}
  9s podgroup default/never minMember: 1
  9s podgroup default/never minResources: {cpu: 1.0}
  9s podgroup default/never phase: Inqueue
  9s pods default/never: {Pending: 1}
  19s claims default/never: {Pending: 1}
  19s claims default/unused: {Pending: 1}
  19s podgroup default/first minMember: 1
  19s podgroup default/first minResources: {cpu: 6.0}
  19s podgroup default/never minMember: 1
  19s podgroup default/never minResources: {cpu: 1.0}
  19s podgroup default/never phase: Inqueue
  19s podgroup default/second minMember: 1
  19s podgroup default/second minResources: {cpu: 4.0}
  19s pods default/never: {Pending: 1}
  19s pods default/second: {Pending: 1}
messages:
- 'PersistentVolumeClaim data: WaitForFirstConsumer: waiting for first consumer to be created before binding'
- 'PersistentVolumeClaim never: WaitForFirstConsumer: waiting for first consumer to be created before binding'
- 'PersistentVolumeClaim never: WaitForPodScheduled: waiting for pod never to be scheduled'
- 'PersistentVolumeClaim unused: WaitForFirstConsumer: waiting for first consumer to be created before binding'
---
releases: [v1.10.2]
incidents:
  scheduler crash: 'panic: runtime error: invalid memory address or nil pointer dereference [recovered, repanicked]'
facts:
  9s claims default/data: {Pending: 1}
  9s podgroup default/first phase: Inqueue
  9s pods default/first: {Pending: 1}
  19s claims default/data: {Pending: 1}
  19s podgroup default/first phase: Inqueue
  19s podgroup default/second phase: Pending
  19s pods default/first: {Pending: 1}
messages:
- 'PersistentVolumeClaim data: WaitForPodScheduled: waiting for pod first to be scheduled'
- 'Pod first: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.15.1]
facts:
  9s claims default/data: {Bound: 1}
  9s nodes default/first: {mid: 1}
  9s podgroup default/first phase: Running
  9s pods default/first: {Running: 1}
  19s claims default/data: {Bound: 1}
  19s nodes default/first: {mid: 1}
  19s podgroup default/first phase: Running
  19s podgroup default/second phase: Inqueue
  19s pods default/first: {Running: 1}
messages:
- 'PersistentVolumeClaim data: ExternalProvisioning: Waiting for a volume to be created either by the external provisioner ''disk.example.com'' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.'
- 'Pod never: FailedScheduling: 0/3 nodes are unavailable: 3 node(s) didn''t find available persistent volumes to bind.'
- 'Pod second: FailedScheduling: 0/3 nodes are unavailable: 1 Insufficient cpu, 2 node(s) didn''t match PersistentVolume''s node affinity.'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is never: 0/3 nodes are unavailable: 3 node(s) didn''t find available persistent volumes to bind.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is second: 0/3 nodes are unavailable: 1 Insufficient cpu, 2 node(s) didn''t match PersistentVolume''s node affinity.'
