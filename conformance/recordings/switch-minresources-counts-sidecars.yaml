v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: b47de0ee}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: b47de0ee}
---
releases: [v1.8.2, v1.9.0]
facts:
  9s podgroup default/train minMember: 1
  9s queue small state: Open
  9s vcjob default/train retries: 0
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2]
facts:
  9s podgroup default/train minResources: {cpu: 2.0}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 1}
  9s vcjob default/train phase: Running
messages:
- 'PodGroup train-UID: Scheduled: pod group is ready'
---
releases: [v1.9.0]
facts:
  9s podgroup default/train minResources: {cpu: 4.0}
  9s podgroup default/train phase: Pending
  9s vcjob default/train phase: Pending
messages:
- 'PodGroup train-UID: Unschedulable: queue resource quota insufficient'
