v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 4d24a689}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 4d24a689}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 4d24a689}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 4d24a689}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 4d24a689}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 4d24a689}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 4d24a689}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 4d24a689}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 4d24a689}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/low minMember: 4
  9s podgroup default/low minResources: {cpu: 8.0}
  9s podgroup default/low phase: Running
  9s pods default/low-w: {Running: 4}
  9s vcjob default/low phase: Running
  9s vcjob default/low retries: 0
  19s evicted default/low-w: true
  19s podgroup default/high minMember: 1
  19s podgroup default/high minResources: {cpu: 2.0}
  19s podgroup default/high phase: Running
  19s podgroup default/low minMember: 4
  19s podgroup default/low minResources: {cpu: 8.0}
  19s podgroup default/low phase: Inqueue
  19s pods default/high-w: {Running: 1}
  19s pods default/low-w: {Pending: 4}
  19s vcjob default/high phase: Running
  19s vcjob default/high retries: 0
  19s vcjob default/low phase: Pending
  19s vcjob default/low retries: 1
  29s evicted default/low-w: true
  29s podgroup default/high minMember: 1
  29s podgroup default/high minResources: {cpu: 2.0}
  29s podgroup default/high phase: Running
  29s podgroup default/low minMember: 4
  29s podgroup default/low minResources: {cpu: 8.0}
  29s podgroup default/low phase: Inqueue
  29s pods default/high-w: {Running: 1}
  29s pods default/low-w: {Pending: 4}
  29s vcjob default/high phase: Running
  29s vcjob default/high retries: 0
  29s vcjob default/low phase: Pending
  29s vcjob default/low retries: 1
messages:
- 'Job low: ExecuteAction: Start to execute action RestartJob '
- 'Pod low-w-N: Evict: Pod is evicted, because of preempt'
- 'Pod low-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup high-UID: Scheduled: pod group is ready'
- 'PodGroup high-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup low-UID: Evict: preempt'
- 'PodGroup low-UID: Scheduled: pod group is ready'
- 'PodGroup low-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup low-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 3 Running, 4 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 3 Running, 4 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 4/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Pipelined, 4 minAvailable; Pending: 1 Unschedulable. Origin reason is low-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup high-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup low-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Pipelined, 4 minAvailable; Pending: 1 Unschedulable. Origin reason is low-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod high-w-N: FailedScheduling: Pod default/high-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'Pod low-w-N: FailedScheduling: Pod default/low-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod high-w-N: FailedScheduling: Pod default/high-w-N can possibly be assigned to n, once resource is released'
- 'Pod low-w-N: FailedScheduling: Pod default/low-w-N can possibly be assigned to n, once resource is released'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup high-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup low-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 3 Running, 4 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 4/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Pipelined, 4 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup high-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'PodGroup low-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Pipelined, 4 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.8.2]
messages:
- 'Job low: PodGroupError: Failed to create PodGroup, err: Operation cannot be fulfilled on podgroups.scheduling.volcano.sh "low-UID": the object has been modified; please apply your changes to the latest version and try again'
---
releases: [v1.13.0]
messages:
- 'PodGroup high-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup low-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'
