v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 9a3bccdb}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 9a3bccdb}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/train minMember: 1
  9s queue small state: Open
  9s vcjob default/train retries: 0
messages:
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
facts:
  9s podgroup default/train minResources: {cpu: 2.0}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 1}
  9s vcjob default/train phase: Running
messages:
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
---
releases: [v1.14.4]
facts:
  9s podgroup default/train minResources: {cpu: 4.0}
  9s podgroup default/train phase: Pending
  9s vcjob default/train phase: Pending
messages:
- 'PodGroup train-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
