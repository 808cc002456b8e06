v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 0366e575}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 0366e575}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 0366e575}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 0366e575}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 0366e575}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 0366e575}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 0366e575}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 0366e575}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 0366e575}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/high minMember: 2
  9s podgroup default/high minResources: {cpu: 2.0}
  9s podgroup default/high phase: Running
  9s pods default/high-w: {Running: 12}
  9s vcjob default/high phase: Running
  9s vcjob default/high retries: 0
  19s podgroup default/high minMember: 2
  19s podgroup default/high minResources: {cpu: 2.0}
  19s podgroup default/high phase: Running
  19s podgroup default/low minMember: 2
  19s podgroup default/low minResources: {cpu: 2.0}
  19s vcjob default/high phase: Running
  19s vcjob default/high retries: 0
  19s vcjob default/low phase: Pending
  19s vcjob default/low retries: 0
messages:
- 'PodGroup high-UID: Scheduled: pod group is ready'
- 'PodGroup high-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup low-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s evicted default/high-w: true
  19s podgroup default/low phase: Inqueue
  19s pods default/low-w: {Pending: 6}
varies:
  19s pods default/high-w: [{Pending: 2, Running: 10}, {Bound: 2, Running: 8, Terminating: 2}, {Pending: 1, Running: 10}, {Running: 10}]
messages:
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod high-w-N: Evict: Pod is evicted, because of preempt'
- 'Pod low-w-N: FailedScheduling: pod group is not ready, 2 Pipelined, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'PodGroup high-UID: Evict: preempt'
- 'PodGroup low-UID: Unschedulable: 4/6 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod low-w-N: FailedScheduling: Pod default/low-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup high-UID: Unschedulable: 0/12 tasks in gang unschedulable: pod group is ready, 12 Binding, 2 minAvailable'
---
releases: [v1.8.2, v1.9.0]
facts:
  19s podgroup default/low phase: Pending
  19s pods default/high-w: {Running: 12}
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Pod low-w-N: FailedScheduling: Pod default/low-w-N can possibly be assigned to n, once resource is released'
---
releases: [v1.8.2]
messages:
- 'PodGroup low-7a1f2643-16ae-464b-84c6-N: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup low-7a1f2643-16ae-464b-84c6-N: Unschedulable: queue resource quota insufficient'
---
releases: [v1.9.0]
messages:
- 'PodGroup low-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.13.0]
messages:
- 'PodGroup high-UID: Unschedulable: 0/12 tasks in gang unschedulable: pod group is not ready, 12 Binding, 2 minAvailable'
---
releases: [v1.14.4]
messages:
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 1/6 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable, 4 Pending; Pending: 1 Schedulable, 3 Unschedulable'
- 'Pod low-w-N: FailedScheduling: Pod default/low-w-N can possibly be assigned to n, once minAvailable is satisfied'
- 'Pod low-w-N: FailedScheduling: pod group is not ready, 2 Pipelined, 2 minAvailable, 4 Pending; Pending: 1 Schedulable, 3 Unschedulable'
- 'PodGroup low-UID: Unschedulable: 4/6 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable, 4 Pending; Pending: 1 Schedulable, 3 Unschedulable'
