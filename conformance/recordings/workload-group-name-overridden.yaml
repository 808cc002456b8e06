v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: aa02c6ef}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: aa02c6ef}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/train minMember: 2
  9s podgroup default/train minResources: {cpu: 2.0}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 2}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
messages:
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.10.2]
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.15.1]
messages:
- 'PodGroup train-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
