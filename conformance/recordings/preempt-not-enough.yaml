v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 9403fd97}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 9403fd97}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 9403fd97}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 9403fd97}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 9403fd97}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 9403fd97}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 9403fd97}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 9403fd97}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 9403fd97}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/low minMember: 1
  9s podgroup default/low minResources: {cpu: 1.0}
  9s podgroup default/low phase: Running
  9s pods default/low-w: {Running: 4}
  9s pods default/other: {Running: 1}
  9s vcjob default/low phase: Running
  9s vcjob default/low retries: 0
  19s podgroup default/high minMember: 5
  19s podgroup default/high minResources: {cpu: 5.0}
  19s podgroup default/high phase: Inqueue
  19s podgroup default/low minMember: 1
  19s podgroup default/low minResources: {cpu: 1.0}
  19s podgroup default/low phase: Running
  19s pods default/high-w: {Pending: 5}
  19s pods default/low-w: {Running: 4}
  19s pods default/other: {Running: 1}
  19s vcjob default/high phase: Pending
  19s vcjob default/high retries: 0
  19s vcjob default/low phase: Running
  19s vcjob default/low retries: 0
messages:
- 'PodGroup high-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
- 'PodGroup low-UID: Scheduled: pod group is ready'
- 'PodGroup low-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 5/5 tasks in gang unschedulable: pod group is not ready, 5 Pending, 5 minAvailable; Pending: 5 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod high-w-N: FailedScheduling: pod group is not ready, 5 Pending, 5 minAvailable; Pending: 5 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup high-UID: Unschedulable: 5/5 tasks in gang unschedulable: pod group is not ready, 5 Pending, 5 minAvailable; Pending: 5 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod high-w-N: FailedScheduling: Pod default/high-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod high-w-N: FailedScheduling: Pod default/high-w-N can possibly be assigned to n, once resource is released'
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod high-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup low-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 5/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 5/5 tasks in gang unschedulable: pod group is not ready, 5 Pending, 5 minAvailable; Pending: 5 Unschedulable'
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod high-w-N: FailedScheduling: 5/5 tasks in gang unschedulable: pod group is not ready, 5 Pending, 5 minAvailable; Pending: 5 Unschedulable'
- 'PodGroup high-UID: Unschedulable: 5/5 tasks in gang unschedulable: pod group is not ready, 5 Pending, 5 minAvailable; Pending: 5 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 5/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup low-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Binding'
