v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: b4c8cb4d}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: b4c8cb4d}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: b4c8cb4d}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: b4c8cb4d}
---
releases: [v1.11.2, v1.12.2, v1.13.0, v1.14.4]
facts:
  9s podgroup default/train minMember: 2
  9s podgroup default/train minResources: {cpu: 6.0}
  9s vcjob default/train retries: 0
messages:
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.11.2, v1.14.4]
facts:
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 2}
  9s vcjob default/train phase: Running
messages:
- 'PodGroup train-UID: Scheduled: pod group is ready'
---
releases: [v1.12.2, v1.13.0]
facts:
  9s podgroup default/train phase: Inqueue
  9s pods default/train-w: {Pending: 2}
  9s vcjob default/train phase: Pending
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable. Origin reason is train-w-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod train-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod train-w-N: FailedScheduling: Pod default/train-w-N can possibly be assigned to n1, once minAvailable is satisfied'
- 'Pod train-w-N: FailedScheduling: Pod default/train-w-N can possibly be assigned to n2, once minAvailable is satisfied'
- 'PodGroup train-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable. Origin reason is train-w-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.11.2]
incidents:
  unknown plugin network-topology-aware: Failed to get plugin network-topology-aware.
refused:
- "0s: 404 page not found"
- "0s: 404 page not found"
- "0s: 404 page not found"
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.14.4]
messages:
- 'PodGroup train-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
