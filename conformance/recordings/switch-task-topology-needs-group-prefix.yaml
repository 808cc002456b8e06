v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 3afbda75}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 3afbda75}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 3afbda75}
---
releases: [v1.8.2, v1.9.0, v1.10.2]
facts:
  9s nodes default/train-ps: {node-a: 1}
  9s podgroup default/train minMember: 2
  9s podgroup default/train minResources: {cpu: 6.0}
  9s podgroup default/train phase: Running
  9s pods default/train-ps: {Running: 1}
  9s pods default/train-worker: {Running: 1}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
messages:
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.8.2, v1.10.2]
facts:
  9s nodes default/train-worker: {node-a: 1}
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.9.0]
facts:
  9s nodes default/train-worker: {node-b: 1}
---
releases: [v1.10.2]
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
