v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: b0605584}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: b0605584}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: b0605584}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: b0605584}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: b0605584}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: b0605584}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b0605584}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: b0605584}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b0605584}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/high minMember: 3
  9s podgroup default/high minResources: {cpu: 3.0}
  9s podgroup default/high phase: Inqueue
  9s podgroup default/low minMember: 3
  9s podgroup default/low minResources: {cpu: 3.0}
  9s podgroup default/low phase: Inqueue
  9s podgroup default/mid minMember: 1
  9s podgroup default/mid minResources: {cpu: 1.0}
  9s podgroup default/mid phase: Inqueue
  9s pods default/blocker: {Running: 1}
  9s pods default/high-w: {Pending: 3}
  9s pods default/low-w: {Pending: 3}
  9s pods default/mid-w: {Pending: 1}
  9s vcjob default/high phase: Pending
  9s vcjob default/high retries: 0
  9s vcjob default/low phase: Pending
  9s vcjob default/low retries: 0
  9s vcjob default/mid phase: Pending
  9s vcjob default/mid retries: 0
  19s podgroup default/high minMember: 3
  19s podgroup default/high minResources: {cpu: 3.0}
  19s podgroup default/high phase: Running
  19s podgroup default/low minMember: 3
  19s podgroup default/low minResources: {cpu: 3.0}
  19s podgroup default/low phase: Inqueue
  19s podgroup default/mid minMember: 1
  19s podgroup default/mid minResources: {cpu: 1.0}
  19s podgroup default/mid phase: Running
  19s pods default/high-w: {Running: 3}
  19s pods default/low-w: {Pending: 3}
  19s pods default/mid-w: {Running: 1}
  19s vcjob default/high phase: Running
  19s vcjob default/high retries: 0
  19s vcjob default/low phase: Pending
  19s vcjob default/low retries: 0
  19s vcjob default/mid phase: Running
  19s vcjob default/mid retries: 0
messages:
- 'Pod high-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod low-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod mid-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup high-UID: Scheduled: pod group is ready'
- 'PodGroup high-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup low-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup mid-UID: Scheduled: pod group is ready'
- 'PodGroup mid-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is low-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job mid: PodGroupPending: PodGroup default:mid unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is mid-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod high-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod low-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is low-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup high-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup low-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is low-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup mid-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is mid-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup high-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
- 'PodGroup mid-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'Job mid: PodGroupPending: PodGroup default:mid unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job mid: PodGroupPending: PodGroup default:mid unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod high-w-N: FailedScheduling: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'Pod low-w-N: FailedScheduling: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'PodGroup high-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'PodGroup low-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable'
- 'PodGroup mid-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job mid: PodGroupPending: PodGroup default:mid unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup high-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
- 'PodGroup mid-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
