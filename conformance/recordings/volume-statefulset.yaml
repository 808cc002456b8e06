v1.10.2: {kubernetes: v1.34.3, runs: 9, digest: b63c5226}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: b63c5226}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s claims default/data-db: {Bound: 2}
  9s nodes default/db: {a: 1, b: 1}
  9s podgroup default/db minMember: 1
  9s podgroup default/db minResources: {cpu: 3.0}
  9s podgroup default/db phase: Running
  9s pods default/db: {Running: 2}
  19s claims default/data-db: {Bound: 2}
  19s podgroup default/db minMember: 1
  19s podgroup default/db minResources: {cpu: 3.0}
  19s podgroup default/db phase: Running
messages:
- 'PersistentVolumeClaim data-db-N: WaitForFirstConsumer: waiting for first consumer to be created before binding'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'StatefulSet db: SuccessfulCreate: create Claim data-db-N Pod db-N in StatefulSet db success'
- 'StatefulSet db: SuccessfulCreate: create Pod db-N in StatefulSet db successful'
- 'StatefulSet db: SuccessfulDelete: delete Pod db-N in StatefulSet db successful'
---
releases: [v1.10.2]
facts:
  19s pods default/db: {Pending: 1, Running: 1}
  29s podgroup default/db minMember: 1
  29s podgroup default/db minResources: {cpu: 3.0}
  29s podgroup default/db phase: Inqueue
varies:
  19s nodes default/db: [{a: 1}, {b: 1}]
messages:
- 'Pod db-N: FailedScheduling: pod group is not ready, 1 Pending, 1 Running, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.15.1]
facts:
  19s nodes default/db: {a: 1, b: 1}
  19s pods default/db: {Running: 2}
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
