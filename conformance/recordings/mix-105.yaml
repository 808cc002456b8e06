v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: f75e3d64}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: f75e3d64}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f75e3d64}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: f75e3d64}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f75e3d64}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: f75e3d64}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f75e3d64}
v1.15.1: {kubernetes: v1.34.3, runs: 7, digest: f75e3d64}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f75e3d64}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/job0 minMember: 2
  9s podgroup default/job0 minResources: {cpu: 2.0}
  9s podgroup default/job0 phase: Running
  9s podgroup default/job1 minMember: 6
  9s podgroup default/job1 minResources: {cpu: 6.0}
  9s podgroup default/job1 phase: Running
  9s pods default/job0-worker: {Running: 6}
  9s pods default/job1-worker: {Running: 6}
  9s queue red state: Open
  9s vcjob default/job0 phase: Running
  9s vcjob default/job0 retries: 0
  9s vcjob default/job1 phase: Running
  9s vcjob default/job1 retries: 0
  19s evicted default/job0-worker: true
  19s podgroup default/job0 minMember: 2
  19s podgroup default/job0 minResources: {cpu: 2.0}
  19s podgroup default/job0 phase: Running
  19s podgroup default/job1 minMember: 6
  19s podgroup default/job1 minResources: {cpu: 6.0}
  19s podgroup default/job1 phase: Running
  19s podgroup default/job2 minMember: 2
  19s podgroup default/job2 minResources: {cpu: 4.0}
  19s podgroup default/job2 phase: Running
  19s pods default/job0-worker: {Pending: 4, Running: 2}
  19s pods default/job1-worker: {Running: 6}
  19s pods default/job2-worker: {Running: 2}
  19s queue red state: Open
  19s vcjob default/job0 phase: Running
  19s vcjob default/job0 retries: 0
  19s vcjob default/job1 phase: Running
  19s vcjob default/job1 retries: 0
  19s vcjob default/job2 phase: Running
  19s vcjob default/job2 retries: 0
  29s evicted default/job0-worker: true
  29s evicted default/job1-worker: true
  29s podgroup default/job0 minMember: 2
  29s podgroup default/job0 minResources: {cpu: 2.0}
  29s podgroup default/job0 phase: Inqueue
  29s podgroup default/job1 minMember: 6
  29s podgroup default/job1 minResources: {cpu: 6.0}
  29s podgroup default/job1 phase: Unknown
  29s podgroup default/job2 minMember: 2
  29s podgroup default/job2 minResources: {cpu: 4.0}
  29s podgroup default/job2 phase: Running
  29s podgroup default/job3 minMember: 3
  29s podgroup default/job3 minResources: {cpu: 6.0}
  29s podgroup default/job3 phase: Running
  29s pods default/job0-worker: {Pending: 6}
  29s pods default/job1-worker: {Pending: 4, Running: 2}
  29s pods default/job2-worker: {Running: 2}
  29s pods default/job3-worker: {Running: 3}
  29s queue red state: Open
  29s vcjob default/job0 phase: Pending
  29s vcjob default/job0 retries: 0
  29s vcjob default/job1 phase: Pending
  29s vcjob default/job1 retries: 0
  29s vcjob default/job2 phase: Running
  29s vcjob default/job2 retries: 0
  29s vcjob default/job3 phase: Running
  29s vcjob default/job3 retries: 0
messages:
- 'Pod job0-worker-N: Evict: Pod is evicted, because of preempt'
- 'Pod job1-worker-N: Evict: Pod is evicted, because of preempt'
- 'PodGroup job0-UID: Evict: preempt'
- 'PodGroup job0-UID: Scheduled: pod group is ready'
- 'PodGroup job0-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup job0-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'PodGroup job0-UID: Unschedulable: 4/6 tasks in gang unschedulable: pod group is not ready, 2 Releasing, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'PodGroup job0-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 6 Pending; Pending: 6 Unschedulable'
- 'PodGroup job1-UID: Evict: preempt'
- 'PodGroup job1-UID: Scheduled: pod group is ready'
- 'PodGroup job1-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'PodGroup job1-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is not ready, 2 Running, 4 Releasing, 6 minAvailable'
- 'PodGroup job1-UID: Unschedulable: 4/6 tasks in gang unschedulable: pod group is not ready, 2 Running, 4 Pending, 6 minAvailable; Pending: 4 Unschedulable'
- 'PodGroup job2-UID: Scheduled: pod group is ready'
- 'PodGroup job2-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup job2-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable'
- 'PodGroup job3-UID: Scheduled: pod group is ready'
- 'PodGroup job3-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup job3-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedulable, reason: 2/4 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedulable, reason: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Releasing, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 4/6 tasks in gang unschedulable: pod group is not ready, 2 Running, 4 Pending, 6 minAvailable; Pending: 4 Unschedulable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 4/6 tasks in gang unschedulable: pod group is not ready, 2 Running, 4 Releasing, 6 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable'
- 'Pod job0-worker-N: FailedScheduling: pod group is not ready, 2 Releasing, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod job0-worker-N: FailedScheduling: pod group is not ready, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod job0-worker-N: FailedScheduling: pod group is not ready, 2 minAvailable, 6 Pending; Pending: 6 Unschedulable'
- 'Pod job1-worker-N: FailedScheduling: pod group is not ready, 2 Running, 4 Pending, 6 minAvailable; Pending: 4 Unschedulable'
---
releases: [v1.10.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedulable, reason: 2/6 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 6 Pending; Pending: 6 Unschedulable'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod job2-worker-N: FailedScheduling: Pod default/job2-worker-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'Pod job3-worker-N: FailedScheduling: Pod default/job3-worker-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod job2-worker-N: FailedScheduling: Pod default/job2-worker-N can possibly be assigned to n, once resource is released'
- 'Pod job3-worker-N: FailedScheduling: Pod default/job3-worker-N can possibly be assigned to n, once resource is released'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod job0-worker-N: FailedScheduling: pod group is not ready, 2 Running, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod job0-worker-N: FailedScheduling: pod group is ready, 2 Running, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'PodGroup job0-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is ready, 2 minAvailable, 6 Binding'
- 'PodGroup job1-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is ready, 6 Binding, 6 minAvailable'
- 'PodGroup job2-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
- 'PodGroup job3-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedule,reason: 2/4 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedule,reason: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Releasing, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedule,reason: 4/6 tasks in gang unschedulable: pod group is not ready, 2 Running, 4 Pending, 6 minAvailable; Pending: 4 Unschedulable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedule,reason: 4/6 tasks in gang unschedulable: pod group is not ready, 2 Running, 4 Releasing, 6 minAvailable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedule,reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedule,reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedule,reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable'
- 'Pod job0-worker-N: FailedScheduling: 2/4 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod job0-worker-N: FailedScheduling: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Releasing, 2 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod job0-worker-N: FailedScheduling: 2/6 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 6 Pending; Pending: 6 Unschedulable'
- 'Pod job0-worker-N: FailedScheduling: all nodes are unavailable'
- 'Pod job1-worker-N: FailedScheduling: 4/6 tasks in gang unschedulable: pod group is not ready, 2 Running, 4 Pending, 6 minAvailable; Pending: 4 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.8.2]
incidents:
  unknown plugin capacity: Failed to get plugin capacity.
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedule,reason: 2/6 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 6 Pending; Pending: 6 Unschedulable'
- 'Pod job0-worker-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod job1-worker-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.13.0]
messages:
- 'PodGroup job0-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 6 Binding'
- 'PodGroup job1-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is not ready, 6 Binding, 6 minAvailable'
- 'PodGroup job2-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
- 'PodGroup job3-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
