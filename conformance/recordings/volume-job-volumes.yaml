v1.10.2: {kubernetes: v1.34.3, runs: 2, digest: 7f47eff2}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: 7f47eff2}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s claims default/makes-pvc: {Bound: 1}
  9s podgroup default/makes minMember: 2
  9s podgroup default/makes minResources: {cpu: 2.0}
  9s vcjob default/makes retries: 0
  9s vcjob default/names phase: Pending
  9s vcjob default/names retries: 0
  19s claims default/input: {Bound: 1}
  19s podgroup default/names minMember: 1
  19s podgroup default/names minResources: {cpu: 1.0}
  19s vcjob default/names retries: 0
messages:
- 'Job names: PVCError: Failed to create PVC, err: pvc input is not found, the job will be in the Pending state until the PVC is created'
- 'PersistentVolumeClaim input: ExternalProvisioning: Waiting for a volume to be created either by the external provisioner ''disk.example.com'' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.'
- 'PodGroup makes-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup names-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2]
facts:
  9s podgroup default/makes phase: Inqueue
  9s pods default/makes-w: {Pending: 2}
  9s vcjob default/makes phase: Pending
  19s podgroup default/names phase: Inqueue
  19s pods default/names-w: {Pending: 1}
  19s vcjob default/names phase: Pending
messages:
- 'Job makes: PodGroupPending: PodGroup default:makes unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job makes: PodGroupPending: PodGroup default:makes unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'Job names: PodGroupPending: PodGroup default:names unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job names: PodGroupPending: PodGroup default:names unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PersistentVolumeClaim makes-pvc-294lvtwuebax: ExternalProvisioning: Waiting for a volume to be created either by the external provisioner ''disk.example.com'' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.'
- 'Pod makes-w-N: FailedScheduling: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'Pod names-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup makes-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup names-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.15.1]
facts:
  9s nodes default/makes-w: {small: 2}
  9s podgroup default/makes phase: Running
  9s pods default/makes-w: {Running: 2}
  9s vcjob default/makes phase: Running
  19s nodes default/names-w: {small: 1}
  19s podgroup default/names phase: Running
  19s pods default/names-w: {Running: 1}
  19s vcjob default/names phase: Running
messages:
- 'PersistentVolumeClaim makes-pvc-nzp2j3uxki8w: ExternalProvisioning: Waiting for a volume to be created either by the external provisioner ''disk.example.com'' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.'
- 'PodGroup makes-UID: Scheduled: pod group is ready'
- 'PodGroup makes-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
- 'PodGroup names-UID: Scheduled: pod group is ready'
- 'PodGroup names-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
