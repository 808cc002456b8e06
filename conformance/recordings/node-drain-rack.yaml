v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 94b7ad6c}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 94b7ad6c}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s node a taints: []
  9s node b taints: []
  9s node c taints: []
  9s podgroup default/bare minMember: 1
  9s podgroup default/bare minResources: {cpu: 1.0}
  9s podgroup default/bare phase: Running
  9s podgroup default/train minMember: 3
  9s podgroup default/train minResources: {cpu: 9.0}
  9s podgroup default/train phase: Running
  9s pods default/bare: {Running: 1}
  9s pods default/train-w: {Running: 3}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
  19s node a taints: ['node.kubernetes.io/unschedulable:NoSchedule']
  19s node b taints: ['node.kubernetes.io/unschedulable:NoSchedule']
  19s node c taints: []
  19s podgroup default/train minMember: 3
  19s podgroup default/train minResources: {cpu: 9.0}
  19s podgroup default/train phase: Inqueue
  19s pods default/train-w: {Pending: 3}
  19s vcjob default/train phase: Pending
  19s vcjob default/train retries: 1
  29s node a taints: []
  29s node b taints: []
  29s node c taints: []
  29s podgroup default/train minMember: 3
  29s podgroup default/train minResources: {cpu: 9.0}
  29s podgroup default/train phase: Running
  29s pods default/train-w: {Running: 3}
  29s vcjob default/train phase: Running
  29s vcjob default/train retries: 1
messages:
- 'Job train: ExecuteAction: Start to execute action RestartJob '
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 2/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is train-w-1: 0/3 nodes are unavailable: 1 Insufficient cpu, 2 node(s) were unschedulable.'
- 'Pod train-w-N: FailedScheduling: 0/3 nodes are unavailable: 1 Insufficient cpu, 2 node(s) were unschedulable.'
- 'Pod train-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is train-w-1: 0/3 nodes are unavailable: 1 Insufficient cpu, 2 node(s) were unschedulable.'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup train-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is train-w-1: 0/3 nodes are unavailable: 1 Insufficient cpu, 2 node(s) were unschedulable.'
---
releases: [v1.10.2]
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Pod train-w-N: FailedScheduling: Pod default/train-w-N can possibly be assigned to c'
---
releases: [v1.15.1]
messages:
- 'Pod train-w-N: FailedScheduling: Pod default/train-w-N can possibly be assigned to c, once minAvailable is satisfied'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
