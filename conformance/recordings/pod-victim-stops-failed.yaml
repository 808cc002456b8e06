v1.10.2: {kubernetes: v1.34.3, runs: 2, digest: d7744d85}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: d7744d85}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/low minMember: 2
  9s podgroup default/low minResources: {cpu: 4.0}
  9s podgroup default/low phase: Running
  9s pods default/low-helper: {Running: 1}
  9s pods default/low-lead: {Running: 1}
  9s vcjob default/low phase: Running
  9s vcjob default/low retries: 0
  19s evicted default/low-helper: true
  19s podgroup default/high minMember: 1
  19s podgroup default/high minResources: {cpu: 3.0}
  19s podgroup default/high phase: Running
  19s pods default/high-w: {Running: 1}
  19s vcjob default/high phase: Running
  19s vcjob default/high retries: 0
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is high-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 Running, 2 minAvailable'
- 'Pod low-helper-N: Evict: Pod is evicted, because of preempt'
- 'PodGroup high-UID: Scheduled: pod group is ready'
- 'PodGroup high-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup high-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'PodGroup high-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is high-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup low-UID: Evict: preempt'
- 'PodGroup low-UID: Scheduled: pod group is ready'
- 'PodGroup low-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup low-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 Running, 2 minAvailable'
---
releases: [v1.10.2]
facts:
  19s podgroup default/low minMember: 2
  19s podgroup default/low minResources: {cpu: 4.0}
  19s podgroup default/low phase: Inqueue
  19s pods default/low-helper: {Pending: 1}
  19s pods default/low-lead: {Pending: 1}
  19s vcjob default/low phase: Pending
  19s vcjob default/low retries: 1
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job low: ExecuteAction: Start to execute action RestartJob '
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 2/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 2 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 Pipelined, 2 minAvailable; Pending: 1 Unschedulable. Origin reason is low-helper-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'Pod high-w-N: FailedScheduling: Pod default/high-w-N can possibly be assigned to large, once resource is released'
- 'Pod low-helper-N: FailedScheduling: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'Pod low-lead-N: FailedScheduling: Pod default/low-lead-N can possibly be assigned to small, once resource is released'
- 'PodGroup low-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 2 minAvailable'
- 'PodGroup low-UID: Unschedulable: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 Pipelined, 2 minAvailable; Pending: 1 Unschedulable. Origin reason is low-helper-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
---
releases: [v1.15.1]
facts:
  19s vcjob default/low phase: Terminated
  19s vcjob default/low retries: 0
messages:
- 'Job low: ExecuteAction: Start to execute action TerminateJob '
- 'Pod high-w-N: FailedScheduling: Pod default/high-w-N can possibly be assigned to large, once resource is released and minAvailable is satisfied'
- 'PodGroup high-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup low-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Running, 2 minAvailable'
- 'PodGroup low-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
