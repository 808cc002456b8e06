v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: e62a6c4b}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: e62a6c4b}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/web minMember: 1
  9s podgroup default/web minResources: {cpu: 1.0}
  9s podgroup default/web phase: Running
  9s podgroup default/web-0 minMember: 1
  9s podgroup default/web-0 minResources: {cpu: 1.0}
  9s podgroup default/web-0 phase: Running
  9s pods default/web: {Running: 3}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.10.2]
messages:
- 'ReplicaSet web-N: SuccessfulCreate: Created pod: web-1-8lxqv'
- 'ReplicaSet web-N: SuccessfulCreate: Created pod: web-1-rdvwl'
---
releases: [v1.15.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding'
- 'ReplicaSet web-N: SuccessfulCreate: Created pod: web-1-fhsxq'
- 'ReplicaSet web-N: SuccessfulCreate: Created pod: web-1-g7zfh'
