v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 09b0f30d}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 09b0f30d}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 09b0f30d}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 09b0f30d}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 09b0f30d}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 09b0f30d}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 09b0f30d}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 09b0f30d}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 09b0f30d}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/low-w: {a: 4}
  9s nodes default/mid-w: {b: 4}
  9s podgroup default/low minMember: 1
  9s podgroup default/low minResources: {cpu: 1.0}
  9s podgroup default/low phase: Running
  9s podgroup default/mid minMember: 1
  9s podgroup default/mid minResources: {cpu: 1.0}
  9s podgroup default/mid phase: Running
  9s pods default/low-w: {Running: 4}
  9s pods default/mid-w: {Running: 4}
  9s vcjob default/low phase: Running
  9s vcjob default/low retries: 0
  9s vcjob default/mid phase: Running
  9s vcjob default/mid retries: 0
  19s evicted default/mid-w: true
  19s nodes default/high-w: {b: 1}
  19s nodes default/low-w: {a: 4}
  19s nodes default/mid-w: {b: 2}
  19s podgroup default/high minMember: 1
  19s podgroup default/high minResources: {cpu: 2.0}
  19s podgroup default/high phase: Running
  19s podgroup default/low minMember: 1
  19s podgroup default/low minResources: {cpu: 1.0}
  19s podgroup default/low phase: Running
  19s podgroup default/mid minMember: 1
  19s podgroup default/mid minResources: {cpu: 1.0}
  19s podgroup default/mid phase: Running
  19s pods default/high-w: {Running: 1}
  19s pods default/low-w: {Running: 4}
  19s pods default/mid-w: {Pending: 2, Running: 2}
  19s vcjob default/high phase: Running
  19s vcjob default/high retries: 0
  19s vcjob default/low phase: Running
  19s vcjob default/low retries: 0
  19s vcjob default/mid phase: Running
  19s vcjob default/mid retries: 0
messages:
- 'Pod mid-w-N: Evict: Pod is evicted, because of preempt'
- 'Pod mid-w-N: FailedScheduling: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup high-UID: Scheduled: pod group is ready'
- 'PodGroup high-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup low-UID: Scheduled: pod group is ready'
- 'PodGroup low-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup mid-UID: Evict: preempt'
- 'PodGroup mid-UID: Scheduled: pod group is ready'
- 'PodGroup mid-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is high-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup high-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is high-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod high-w-N: FailedScheduling: Pod default/high-w-N can possibly be assigned to b, once resource is released and minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod high-w-N: FailedScheduling: Pod default/high-w-N can possibly be assigned to b, once resource is released'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod mid-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable. Origin reason is mid-w-2: 0/2 nodes are unavailable: 2 Insufficient cpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod mid-w-N: FailedScheduling: Task mid-w-N with role spec w has already predicated failed, skip'
- 'PodGroup high-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup low-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding'
- 'PodGroup mid-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job mid: PodGroupPending: PodGroup default:mid unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod mid-w-N: FailedScheduling: all nodes are unavailable'
- 'PodGroup high-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job mid: PodGroupPending: PodGroup default:mid unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.9.0]
messages:
- 'Job mid: PodGroupError: Failed to create PodGroup, err: Operation cannot be fulfilled on podgroups.scheduling.volcano.sh "mid-UID": the object has been modified; please apply your changes to the latest version and try again'
---
releases: [v1.13.0]
messages:
- 'PodGroup high-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup low-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Binding'
- 'PodGroup mid-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Binding'
