v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: da81023f}
---
releases: [v1.15.1]
facts:
  9s podgroup default/old minMember: 1
  9s podgroup default/old minResources: {cpu: 2.0}
  9s podgroup default/old phase: Running
  9s pods default/old-w: {Running: 1}
  9s vcjob default/old phase: Running
  9s vcjob default/old retries: 0
  19s podgroup default/hungry minMember: 1
  19s podgroup default/hungry minResources: {cpu: 2.0}
  19s podgroup default/hungry phase: Inqueue
  19s podgroup default/old minMember: 1
  19s podgroup default/old minResources: {cpu: 2.0}
  19s podgroup default/old phase: Running
  19s podgroup default/plain minMember: 1
  19s podgroup default/plain minResources: {cpu: 2.0}
  19s podgroup default/plain phase: Running
  19s pods default/hungry-w: {Pending: 1}
  19s pods default/old-w: {Running: 1}
  19s pods default/plain-w: {Running: 1}
  19s vcjob default/hungry phase: Pending
  19s vcjob default/hungry retries: 0
  19s vcjob default/old phase: Running
  19s vcjob default/old retries: 0
  19s vcjob default/plain phase: Running
  19s vcjob default/plain retries: 0
messages:
- 'Job hungry: PodGroupPending: PodGroup default:hungry unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is hungry-w-0: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 Insufficient nvidia.com/gpu.'
- 'Pod hungry-w-N: FailedScheduling: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 Insufficient nvidia.com/gpu.'
- 'PodGroup hungry-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup hungry-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is hungry-w-0: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 Insufficient nvidia.com/gpu.'
- 'PodGroup old-UID: Scheduled: pod group is ready'
- 'PodGroup old-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup old-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup plain-UID: Scheduled: pod group is ready'
- 'PodGroup plain-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup plain-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
