v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 8c3cbbbf}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 8c3cbbbf}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 8c3cbbbf}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 8c3cbbbf}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 8c3cbbbf}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 8c3cbbbf}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 8c3cbbbf}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 8c3cbbbf}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 8c3cbbbf}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 2
  9s podgroup default/a minResources: {cpu: 2.0}
  9s podgroup default/a phase: Inqueue
  9s pods default/a-w: {Pending: 2}
  9s pods default/blocker: {Running: 1}
  9s queue empty state: Open
  9s queue q state: Open
  9s vcjob default/a phase: Pending
  9s vcjob default/a retries: 0
  19s podgroup default/a minMember: 2
  19s podgroup default/a minResources: {cpu: 2.0}
  19s podgroup default/a phase: Inqueue
  19s pods default/a-w: {Pending: 2}
  19s pods default/blocker: {Running: 1}
  19s queue empty state: Closed
  19s queue q state: Closing
  19s vcjob default/a phase: Pending
  19s vcjob default/a retries: 0
  29s podgroup default/a minMember: 2
  29s podgroup default/a minResources: {cpu: 2.0}
  29s queue empty state: Closed
  29s queue q state: Closing
  29s vcjob default/a retries: 0
messages:
- 'Pod a-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  29s podgroup default/a phase: Inqueue
  29s pods default/a-w: {Pending: 2}
  29s vcjob default/a phase: Pending
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
facts:
  29s podgroup default/a phase: Running
  29s pods default/a-w: {Running: 2}
  29s vcjob default/a phase: Running
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'Pod a-w-N: FailedScheduling: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
