v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 4f60c7af}
---
releases: [v1.15.1]
facts:
  9s node a taints: ['node.kubernetes.io/not-ready:NoExecute', 'node.kubernetes.io/not-ready:NoSchedule']
  9s node b taints: ['node.kubernetes.io/disk-pressure:NoSchedule']
  9s node c taints: ['node.kubernetes.io/unschedulable:NoSchedule']
  9s node d taints: []
  19s node a taints: ['node.kubernetes.io/not-ready:NoExecute', 'node.kubernetes.io/not-ready:NoSchedule']
  19s node b taints: ['node.kubernetes.io/disk-pressure:NoSchedule']
  19s node c taints: ['node.kubernetes.io/unschedulable:NoSchedule']
  19s node d taints: []
  19s podgroup default/wide minMember: 3
  19s podgroup default/wide minResources: {cpu: 9.0}
  19s podgroup default/wide phase: Inqueue
  19s pods default/wide-w: {Pending: 3}
  19s vcjob default/wide phase: Pending
  19s vcjob default/wide retries: 0
  29s node a taints: []
  29s node b taints: []
  29s node c taints: []
  29s node d taints: []
  29s podgroup default/wide minMember: 3
  29s podgroup default/wide minResources: {cpu: 9.0}
  29s podgroup default/wide phase: Running
  29s pods default/wide-w: {Running: 3}
  29s vcjob default/wide phase: Running
  29s vcjob default/wide retries: 0
messages:
- 'Job wide: PodGroupPending: PodGroup default:wide unschedulable, reason: 1/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Unschedulable, 2 Schedulable. Origin reason is wide-w-2: 0/4 nodes are unavailable: 1 node(s) were unschedulable, 3 Insufficient cpu.'
- 'Job wide: PodGroupPending: PodGroup default:wide unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is wide-w-0: 0/4 nodes are unavailable: 1 Insufficient cpu, 1 node(s) were unschedulable, 2 node(s) had untolerated taint(s).'
- 'Pod wide-w-N: FailedScheduling: 0/4 nodes are unavailable: 1 Insufficient cpu, 1 node(s) were unschedulable, 2 node(s) had untolerated taint(s).'
- 'Pod wide-w-N: FailedScheduling: 0/4 nodes are unavailable: 1 node(s) were unschedulable, 3 Insufficient cpu.'
- 'Pod wide-w-N: FailedScheduling: Pod default/wide-w-N can possibly be assigned to a, once minAvailable is satisfied'
- 'Pod wide-w-N: FailedScheduling: Pod default/wide-w-N can possibly be assigned to b, once minAvailable is satisfied'
- 'Pod wide-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is wide-w-0: 0/4 nodes are unavailable: 1 Insufficient cpu, 1 node(s) were unschedulable, 2 node(s) had untolerated taint(s).'
- 'PodGroup wide-UID: Scheduled: pod group is ready'
- 'PodGroup wide-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup wide-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
- 'PodGroup wide-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Unschedulable, 2 Schedulable. Origin reason is wide-w-2: 0/4 nodes are unavailable: 1 node(s) were unschedulable, 3 Insufficient cpu.'
- 'PodGroup wide-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is wide-w-0: 0/4 nodes are unavailable: 1 Insufficient cpu, 1 node(s) were unschedulable, 2 node(s) had untolerated taint(s).'
