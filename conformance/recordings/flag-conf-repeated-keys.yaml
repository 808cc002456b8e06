v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ff7bef2f}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: ff7bef2f}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s nodes default/old: {busy: 1}
  9s nodes default/train-w: {idle: 1}
  9s podgroup default/old minMember: 1
  9s podgroup default/old minResources: {cpu: 6.0}
  9s podgroup default/old phase: Running
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0}
  9s podgroup default/train phase: Running
  9s pods default/old: {Running: 1}
  9s pods default/train-w: {Running: 1}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2]
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.15.1]
messages:
- 'PodGroup train-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
