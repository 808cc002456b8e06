v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 10fee024}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 10fee024}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 10fee024}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 10fee024}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 10fee024}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 10fee024}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 10fee024}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 10fee024}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 10fee024}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/low minMember: 1
  9s podgroup default/low minResources: {nvidia.com/gpu: 1.0}
  9s podgroup default/low phase: Running
  9s pods default/low-w: {Running: 4}
  9s queue spare state: Open
  9s queue urgent state: Open
  9s vcjob default/low phase: Running
  9s vcjob default/low retries: 0
  19s podgroup default/high minMember: 4
  19s podgroup default/high minResources: {nvidia.com/gpu: 4.0}
  19s podgroup default/low minMember: 1
  19s podgroup default/low minResources: {nvidia.com/gpu: 1.0}
  19s queue spare state: Open
  19s queue urgent state: Open
  19s vcjob default/high retries: 0
  19s vcjob default/low retries: 0
messages:
- 'PodGroup high-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup low-UID: Scheduled: pod group is ready'
- 'PodGroup low-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s podgroup default/high phase: Inqueue
  19s pods default/high-w: {Pending: 4}
  19s vcjob default/high phase: Pending
  19s vcjob default/low phase: Running
---
releases: [v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s podgroup default/low phase: Running
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0]
facts:
  19s evicted default/low-w: true
messages:
- 'Pod low-w-N: Evict: Pod is evicted, because of reclaim'
- 'PodGroup low-UID: Evict: reclaim'
---
releases: [v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod high-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod high-w-N: FailedScheduling: Pod default/high-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod high-w-N: FailedScheduling: Pod default/high-w-N can possibly be assigned to n, once resource is released'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 2/4 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 3 Pending, 4 minAvailable; Pending: 1 Unschedulable, 2 Schedulable. Origin reason is high-w-3: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 4/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Pipelined, 4 minAvailable; Pending: 1 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'Pod high-w-N: FailedScheduling: pod group is not ready, 1 Pending, 3 Pipelined, 4 minAvailable; Pending: 1 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup high-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Pipelined, 4 minAvailable; Pending: 1 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup high-UID: Unschedulable: 3/4 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 3 Pending, 4 minAvailable; Pending: 1 Unschedulable, 2 Schedulable. Origin reason is high-w-3: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
---
releases: [v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod high-w-N: FailedScheduling: Pod default/high-w-N can possibly be assigned to n'
---
releases: [v1.10.2, v1.11.2, v1.12.2]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 4/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Pipelined, 4 minAvailable; Pending: 1 Unschedulable. Origin reason is high-w-1: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'Pod high-w-N: FailedScheduling: pod group is not ready, 1 Pending, 3 Pipelined, 4 minAvailable; Pending: 1 Unschedulable. Origin reason is high-w-1: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup high-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Pipelined, 4 minAvailable; Pending: 1 Unschedulable. Origin reason is high-w-1: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s pods default/low-w: {Running: 4}
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'Pod high-w-N: FailedScheduling: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup high-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup low-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.11.2, v1.12.2]
varies:
  19s pods default/low-w: [{Pending: 3, Running: 1}, {Running: 1, Terminating: 3}, {Pending: 1, Running: 1}]
---
releases: [v1.12.2, v1.13.0]
messages:
- 'Pod high-w-N: FailedScheduling: Pod default/high-w-N can possibly be assigned to n, once minAvailable is satisfied'
---
releases: [v1.8.2]
incidents:
  unknown plugin capacity: Failed to get plugin capacity.
facts:
  19s evicted default/high-w: true
  19s podgroup default/high phase: Running
  19s podgroup default/low phase: Inqueue
  19s pods default/high-w: {Running: 4}
  19s pods default/low-w: {Pending: 4}
  19s vcjob default/high phase: Running
  19s vcjob default/low phase: Pending
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pipelined, 4 minAvailable'
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Releasing, 4 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 1/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Pipelined'
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 1/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Releasing'
- 'Pod high-w-N: Evict: Pod is evicted, because of reclaim'
- 'Pod low-w-N: FailedScheduling: Pod default/low-w-N can possibly be assigned to n, once resource is released'
- 'PodGroup high-UID: Evict: reclaim'
- 'PodGroup high-UID: Scheduled: pod group is ready'
- 'PodGroup high-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Pipelined, 4 minAvailable'
- 'PodGroup high-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Releasing, 4 minAvailable'
- 'PodGroup low-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Pipelined'
- 'PodGroup low-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Releasing'
---
releases: [v1.9.0]
facts:
  19s pods default/low-w: {Pending: 1, Running: 3}
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 2/4 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 3 Pending, 4 minAvailable; Pending: 1 Unschedulable, 2 Schedulable'
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 4/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Pipelined, 4 minAvailable; Pending: 1 Unschedulable'
- 'Pod high-w-N: FailedScheduling: 4/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Pipelined, 4 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup high-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Pipelined, 4 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup high-UID: Unschedulable: 3/4 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 3 Pending, 4 minAvailable; Pending: 1 Unschedulable, 2 Schedulable'
---
releases: [v1.10.2]
varies:
  19s pods default/low-w: [{Pending: 3, Running: 1}, {Bound: 1, Running: 3}]
---
releases: [v1.13.0]
facts:
  19s podgroup default/low phase: Pending
  19s pods default/low-w: {Running: 3}
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 4/4 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 Pipelined, 4 minAvailable; Pending: 2 Unschedulable. Origin reason is high-w-1: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'Pod high-w-N: FailedScheduling: pod group is not ready, 2 Pending, 2 Pipelined, 4 minAvailable; Pending: 2 Unschedulable. Origin reason is high-w-1: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup high-UID: Unschedulable: 2/4 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 Pipelined, 4 minAvailable; Pending: 2 Unschedulable. Origin reason is high-w-1: 0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'
- 'PodGroup low-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable, 3 Binding'
- 'PodGroup low-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Binding'
