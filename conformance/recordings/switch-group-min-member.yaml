v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 794e1887}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 794e1887}
---
releases: [v1.11.2, v1.12.2]
messages:
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-78c97cdbbb from 0 to 3'
---
releases: [v1.11.2]
facts:
  9s podgroup default/web minMember: 1
  9s podgroup default/web minResources: {cpu: 1.0}
  9s podgroup default/web phase: Running
  9s pods default/web: {Pending: 1, Running: 2}
messages:
- 'Pod web-78c97cdbbb-j79vv: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable, 2 Binding; Pending: 1 Unschedulable'
- 'Pod web-78c97cdbbb-j79vv: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable, 2 Running; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'ReplicaSet web-78c97cdbbb: SuccessfulCreate: Created pod: web-78c97cdbbb-4zvb6'
- 'ReplicaSet web-78c97cdbbb: SuccessfulCreate: Created pod: web-78c97cdbbb-j79vv'
- 'ReplicaSet web-78c97cdbbb: SuccessfulCreate: Created pod: web-78c97cdbbb-qlzls'
---
releases: [v1.12.2]
facts:
  9s podgroup default/web minMember: 3
  9s podgroup default/web minResources: {cpu: 3.0}
  9s podgroup default/web phase: Pending
  9s pods default/web: {Pending: 3}
messages:
- 'Pod web-78c97cdbbb-8bj2x: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'Pod web-78c97cdbbb-knvnm: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'Pod web-78c97cdbbb-kpgdp: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: resource in cluster is overused'
- 'ReplicaSet web-78c97cdbbb: SuccessfulCreate: Created pod: web-78c97cdbbb-8bj2x'
- 'ReplicaSet web-78c97cdbbb: SuccessfulCreate: Created pod: web-78c97cdbbb-knvnm'
- 'ReplicaSet web-78c97cdbbb: SuccessfulCreate: Created pod: web-78c97cdbbb-kpgdp'
