v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 961c3a4c}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 961c3a4c}
---
releases: [v1.10.2, v1.11.2]
facts:
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 1}
  9s queue first state: Open
  9s queue org state: Open
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
  19s podgroup default/train minMember: 1
  19s podgroup default/train minResources: {cpu: 1.0}
  19s podgroup default/train phase: Running
  19s pods default/train-w: {Running: 1}
  19s queue first state: Open
  19s queue org state: Open
  19s queue second state: Open
  19s vcjob default/train phase: Running
  19s vcjob default/train retries: 0
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
