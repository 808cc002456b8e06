v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: f4edeb77}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: f4edeb77}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: f4edeb77}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: f4edeb77}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f4edeb77}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: f4edeb77}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f4edeb77}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: f4edeb77}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f4edeb77}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/low minMember: 1
  9s podgroup default/low minResources: {cpu: 1.0}
  9s podgroup default/low phase: Running
  9s pods default/low-w: {Running: 8}
  9s vcjob default/low phase: Running
  9s vcjob default/low retries: 0
  19s podgroup default/high minMember: 3
  19s podgroup default/high minResources: {cpu: 3.0}
  19s podgroup default/low minMember: 1
  19s podgroup default/low minResources: {cpu: 1.0}
  19s podgroup default/low phase: Running
  19s vcjob default/high retries: 0
  19s vcjob default/low phase: Running
  19s vcjob default/low retries: 0
messages:
- 'PodGroup high-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup low-UID: Scheduled: pod group is ready'
- 'PodGroup low-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s podgroup default/high phase: Inqueue
  19s pods default/high-w: {Pending: 3}
  19s pods default/low-w: {Running: 8}
  19s vcjob default/high phase: Pending
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod high-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod high-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup high-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.8.2, v1.9.0, v1.10.2]
facts:
  19s evicted default/low-w: true
  19s podgroup default/high phase: Running
  19s pods default/high-w: {Running: 3}
  19s pods default/low-w: {Pending: 3, Running: 5}
  19s vcjob default/high phase: Running
messages:
- 'Pod high-w-N: FailedScheduling: Pod default/high-w-N can possibly be assigned to n, once resource is released'
- 'Pod low-w-N: Evict: Pod is evicted, because of preempt'
- 'Pod low-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup high-UID: Scheduled: pod group is ready'
- 'PodGroup low-UID: Evict: preempt'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup low-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 8 Binding'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod low-w-N: FailedScheduling: all nodes are unavailable'
- 'PodGroup high-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2]
messages:
- 'Job low: PodGroupError: Failed to create PodGroup, err: Operation cannot be fulfilled on podgroups.scheduling.volcano.sh "low-UID": the object has been modified; please apply your changes to the latest version and try again'
---
releases: [v1.10.2]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod low-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 3 Pending, 5 Running; Pending: 3 Unschedulable. Origin reason is low-w-5: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup high-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.13.0]
messages:
- 'PodGroup low-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 8 Binding'
