v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: d84d4cb7}
---
releases: [v1.15.1]
facts:
  9s podgroup default/old minMember: 1
  9s podgroup default/old minResources: {cpu: 1.0}
  9s podgroup default/old phase: Running
  9s pods default/old-w: {Running: 1}
  9s vcjob default/old phase: Running
  9s vcjob default/old retries: 0
  19s podgroup default/old minMember: 1
  19s podgroup default/old minResources: {cpu: 1.0}
  19s podgroup default/old phase: Running
  19s podgroup default/one minMember: 1
  19s podgroup default/one minResources: {cpu: 1.0}
  19s podgroup default/one phase: Running
  19s podgroup default/two minMember: 1
  19s podgroup default/two minResources: {cpu: 1.0}
  19s podgroup default/two phase: Inqueue
  19s pods default/old-w: {Running: 1}
  19s pods default/one-w: {Running: 1}
  19s pods default/two-w: {Pending: 1}
  19s vcjob default/old phase: Running
  19s vcjob default/old retries: 0
  19s vcjob default/one phase: Running
  19s vcjob default/one retries: 0
  19s vcjob default/two phase: Pending
  19s vcjob default/two retries: 0
  29s podgroup default/old minMember: 1
  29s podgroup default/old minResources: {cpu: 1.0}
  29s podgroup default/old phase: Running
  29s podgroup default/one minMember: 1
  29s podgroup default/one minResources: {cpu: 1.0}
  29s podgroup default/one phase: Running
  29s podgroup default/two minMember: 1
  29s podgroup default/two minResources: {cpu: 1.0}
  29s podgroup default/two phase: Running
  29s pods default/old-w: {Running: 1}
  29s pods default/one-w: {Running: 1}
  29s pods default/two-w: {Running: 1}
  29s vcjob default/old phase: Running
  29s vcjob default/old retries: 0
  29s vcjob default/one phase: Running
  29s vcjob default/one retries: 0
  29s vcjob default/two phase: Running
  29s vcjob default/two retries: 0
messages:
- 'Job two: PodGroupPending: PodGroup default:two unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod two-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup old-UID: Scheduled: pod group is ready'
- 'PodGroup old-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup old-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup one-UID: Scheduled: pod group is ready'
- 'PodGroup one-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup one-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup two-UID: Scheduled: pod group is ready'
- 'PodGroup two-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup two-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup two-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
