v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 60fd5187}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 60fd5187}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 60fd5187}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 60fd5187}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 60fd5187}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 60fd5187}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 60fd5187}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 60fd5187}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 60fd5187}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 1
  9s podgroup default/a minResources: {cpu: 1.0}
  9s podgroup default/a phase: Running
  9s podgroup default/b minMember: 1
  9s podgroup default/b minResources: {cpu: 2.0}
  9s podgroup default/b phase: Running
  9s podgroup default/big minMember: 1
  9s podgroup default/big minResources: {cpu: 9.0}
  9s podgroup default/big phase: Pending
  9s pods default/a: {Running: 1}
  9s pods default/b: {Running: 1}
  9s pods default/big: {Pending: 1}
  9s pods default/typo: {Pending: 1}
  9s queue q state: Open
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod big: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup podgroup-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: resource in cluster is overused: overused cpu'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Pod big: FailedScheduling: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.10.2, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
---
releases: [v1.14.4]
messages:
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-5d58744fc4 from 0 to 4'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-2l5dt'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-4sb7k'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-gfqhf'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-jzkcc'
