v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 24d2433e}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 24d2433e}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 24d2433e}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 24d2433e}
---
releases: [v1.9.0, v1.10.2, v1.13.0, v1.14.4]
facts:
  9s podgroup default/gang minMember: 1
  9s podgroup default/gang minResources: {}
  9s podgroup default/gang phase: Running
  9s pods default/web: {Running: 1}
messages:
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-98bfc5fb4 from 0 to 1'
- 'PodGroup gang: Scheduled: pod group is ready'
- 'PodGroup gang: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.13.0]
facts:
  9s podgroup default/web minMember: 1
  9s podgroup default/web minResources: {cpu: 1.0}
  9s podgroup default/web phase: Inqueue
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.9.0]
messages:
- 'ReplicaSet web-98bfc5fb4: SuccessfulCreate: Created pod: web-98bfc5fb4-2psvb'
---
releases: [v1.10.2]
messages:
- 'ReplicaSet web-98bfc5fb4: SuccessfulCreate: Created pod: web-98bfc5fb4-4r576'
---
releases: [v1.13.0]
messages:
- 'PodGroup gang: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'ReplicaSet web-98bfc5fb4: SuccessfulCreate: Created pod: web-98bfc5fb4-nfdhr'
---
releases: [v1.14.4]
messages:
- 'PodGroup gang: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'ReplicaSet web-98bfc5fb4: SuccessfulCreate: Created pod: web-98bfc5fb4-284h6'
