v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 23df78a0}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: 23df78a0}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s claims default/bound: {Bound: 1}
  9s claims default/ephemeral-scratch: {Bound: 1}
  9s claims default/left: {Pending: 1}
  9s claims default/local: {Bound: 1}
  9s nodes default/bound: {mid: 1}
  9s nodes default/ephemeral: {small: 1}
  9s nodes default/local: {small: 1}
  9s pods default/absent: {Pending: 1}
  9s pods default/bound: {Running: 1}
  9s pods default/ephemeral: {Running: 1}
  9s pods default/left: {Pending: 1}
  9s pods default/local: {Running: 1}
  19s claims default/bound: {Bound: 1}
  19s claims default/ephemeral-scratch: {Bound: 1}
  19s claims default/late: {Bound: 1}
  19s claims default/left: {Pending: 1}
  19s claims default/local: {Bound: 1}
  19s nodes default/absent: {small: 1}
  19s nodes default/bound: {mid: 1}
  19s nodes default/ephemeral: {small: 1}
  19s nodes default/local: {small: 1}
  19s pods default/absent: {Running: 1}
  19s pods default/bound: {Running: 1}
  19s pods default/ephemeral: {Running: 1}
  19s pods default/left: {Pending: 1}
  19s pods default/local: {Running: 1}
messages:
- 'PersistentVolumeClaim ephemeral-scratch: ExternalProvisioning: Waiting for a volume to be created either by the external provisioner ''disk.example.com'' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.'
- 'PersistentVolumeClaim late: ExternalProvisioning: Waiting for a volume to be created either by the external provisioner ''disk.example.com'' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.'
- 'PersistentVolumeClaim late: WaitForPodScheduled: waiting for pod absent to be scheduled'
- 'PersistentVolumeClaim left: WaitForFirstConsumer: waiting for first consumer to be created before binding'
- 'PersistentVolumeClaim left: WaitForPodScheduled: waiting for pod left to be scheduled'
- 'PersistentVolumeClaim local: WaitForFirstConsumer: waiting for first consumer to be created before binding'
- 'Pod absent: FailedScheduling: 0/3 nodes are available: persistentvolumeclaim "late" not found. not found'
- 'Pod ephemeral: FailedScheduling: 0/3 nodes are available: waiting for ephemeral volume controller to create the persistentvolumeclaim "ephemeral-scratch". not found'
- 'Pod left: FailedScheduling: 0/3 nodes are available: 3 node(s) didn''t find available persistent volumes to bind. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
---
releases: [v1.10.2]
messages:
- 'PersistentVolumeClaim ephemeral-scratch: WaitForPodScheduled: waiting for pod ephemeral to be scheduled'
- 'Pod absent: FailedScheduling: running PreFilter plugin "VolumeBinding": error getting PVC "default/late": could not find v1.PersistentVolumeClaim "default/late"'
