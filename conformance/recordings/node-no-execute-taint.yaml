v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: afce14b4}
---
releases: [v1.15.1]
facts:
  9s podgroup default/intolerant minMember: 1
  9s podgroup default/intolerant minResources: {cpu: 1.0}
  9s podgroup default/intolerant phase: Running
  9s podgroup default/patient minMember: 1
  9s podgroup default/patient minResources: {cpu: 1.0}
  9s podgroup default/patient phase: Running
  9s podgroup default/tolerant minMember: 1
  9s podgroup default/tolerant minResources: {cpu: 1.0}
  9s podgroup default/tolerant phase: Running
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0}
  9s podgroup default/train phase: Running
  9s pods default/intolerant: {Running: 1}
  9s pods default/patient: {Running: 1}
  9s pods default/tolerant: {Running: 1}
  9s pods default/train-w: {Running: 1}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
  19s podgroup default/patient minMember: 1
  19s podgroup default/patient minResources: {cpu: 1.0}
  19s podgroup default/patient phase: Running
  19s podgroup default/tolerant minMember: 1
  19s podgroup default/tolerant minResources: {cpu: 1.0}
  19s podgroup default/tolerant phase: Running
  19s podgroup default/train minMember: 1
  19s podgroup default/train minResources: {cpu: 1.0}
  19s podgroup default/train phase: Inqueue
  19s pods default/patient: {Running: 1}
  19s pods default/tolerant: {Running: 1}
  19s pods default/train-w: {Pending: 1}
  19s vcjob default/train phase: Pending
  19s vcjob default/train retries: 1
  29s podgroup default/tolerant minMember: 1
  29s podgroup default/tolerant minResources: {cpu: 1.0}
  29s podgroup default/tolerant phase: Running
  29s podgroup default/train minMember: 1
  29s podgroup default/train minResources: {cpu: 1.0}
  29s podgroup default/train phase: Inqueue
  29s pods default/tolerant: {Running: 1}
  29s pods default/train-w: {Pending: 1}
  29s vcjob default/train phase: Pending
  29s vcjob default/train retries: 1
messages:
- 'Job train: ExecuteAction: Start to execute action RestartJob '
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is train-w-0: 0/1 nodes are unavailable: 1 node(s) had untolerated taint(s).'
- 'Pod intolerant: TaintManagerEviction: Marking for deletion Pod default/intolerant'
- 'Pod patient: TaintManagerEviction: Marking for deletion Pod default/patient'
- 'Pod train-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) had untolerated taint(s).'
- 'Pod train-w-N: TaintManagerEviction: Marking for deletion Pod default/train-w-0'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is train-w-0: 0/1 nodes are unavailable: 1 node(s) had untolerated taint(s).'
