v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 99c0fca2}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 99c0fca2}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s nodes default/web: {a: 3}
  9s podgroup default/web minMember: 1
  9s podgroup default/web minResources: {cpu: 1.0}
  9s podgroup default/web phase: Running
  9s pods default/web: {Bound: 3}
  19s nodes default/web: {a: 3}
  19s podgroup default/web minMember: 1
  19s podgroup default/web minResources: {cpu: 1.0}
  19s podgroup default/web phase: Running
  19s pods default/web: {Running: 3}
  29s nodes default/web: {a: 2, b: 1}
  29s podgroup default/web minMember: 1
  29s podgroup default/web minResources: {cpu: 1.0}
  29s podgroup default/web phase: Running
  29s pods default/web: {Bound: 1, Running: 2}
  39s nodes default/web: {a: 1, b: 2}
  39s podgroup default/web minMember: 1
  39s podgroup default/web minResources: {cpu: 1.0}
  39s podgroup default/web phase: Running
  39s pods default/web: {Bound: 1, Running: 2}
messages:
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-74bf8fc76 from 0 to 3'
- 'PodDisruptionBudget web: NoPods: No matching pods found'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.10.2]
messages:
- 'ReplicaSet web-74bf8fc76: SuccessfulCreate: Created pod: web-74bf8fc76-k7dlk'
- 'ReplicaSet web-74bf8fc76: SuccessfulCreate: Created pod: web-74bf8fc76-mcxsq'
- 'ReplicaSet web-74bf8fc76: SuccessfulCreate: Created pod: web-74bf8fc76-p8bfc'
- 'ReplicaSet web-74bf8fc76: SuccessfulCreate: Created pod: web-74bf8fc76-tzk7v'
- 'ReplicaSet web-74bf8fc76: SuccessfulCreate: Created pod: web-74bf8fc76-wwtcz'
---
releases: [v1.15.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 3 Binding'
- 'ReplicaSet web-74bf8fc76: SuccessfulCreate: Created pod: web-74bf8fc76-fjvhs'
- 'ReplicaSet web-74bf8fc76: SuccessfulCreate: Created pod: web-74bf8fc76-h58vt'
- 'ReplicaSet web-74bf8fc76: SuccessfulCreate: Created pod: web-74bf8fc76-nlhbl'
- 'ReplicaSet web-74bf8fc76: SuccessfulCreate: Created pod: web-74bf8fc76-rtqfs'
- 'ReplicaSet web-74bf8fc76: SuccessfulCreate: Created pod: web-74bf8fc76-x6t6j'
