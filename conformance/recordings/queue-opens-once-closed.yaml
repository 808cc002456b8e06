v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 2bd2d269}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 2bd2d269}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 2bd2d269}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 2bd2d269}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 2bd2d269}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 2bd2d269}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 2bd2d269}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 2bd2d269}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 1}
  9s queue team state: Closing
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
  19s queue team state: Open
  29s queue team state: Open
messages:
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.14.4, v1.16.0-alpha.1]
messages:
- 'PodGroup train-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup train-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
