v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: d4ec88a0}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: d4ec88a0}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: d4ec88a0}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: d4ec88a0}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: d4ec88a0}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: d4ec88a0}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: d4ec88a0}
v1.15.1: {kubernetes: v1.34.3, runs: 7, digest: d4ec88a0}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d4ec88a0}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/job0 minMember: 2
  9s podgroup default/job0 minResources: {cpu: 6.0}
  9s podgroup default/job0 phase: Running
  9s podgroup default/job1 minMember: 1
  9s podgroup default/job1 minResources: {cpu: 3.0}
  9s podgroup default/job1 phase: Running
  9s pods default/job0-worker: {Running: 2}
  9s pods default/job1-worker: {Running: 2}
  9s queue blue state: Open
  9s queue red state: Open
  9s vcjob default/job0 phase: Running
  9s vcjob default/job0 retries: 0
  9s vcjob default/job1 phase: Running
  9s vcjob default/job1 retries: 0
  19s podgroup default/job0 minMember: 2
  19s podgroup default/job0 minResources: {cpu: 6.0}
  19s podgroup default/job0 phase: Running
  19s podgroup default/job1 minMember: 1
  19s podgroup default/job1 minResources: {cpu: 3.0}
  19s podgroup default/job1 phase: Running
  19s podgroup default/job2 minMember: 2
  19s podgroup default/job2 minResources: {cpu: 6.0}
  19s pods default/job0-worker: {Running: 2}
  19s pods default/job1-worker: {Running: 2}
  19s queue blue state: Open
  19s queue red state: Open
  19s vcjob default/job0 phase: Running
  19s vcjob default/job0 retries: 0
  19s vcjob default/job1 phase: Running
  19s vcjob default/job1 retries: 0
  19s vcjob default/job2 phase: Pending
  19s vcjob default/job2 retries: 0
  29s podgroup default/job0 minMember: 2
  29s podgroup default/job0 minResources: {cpu: 6.0}
  29s podgroup default/job1 minMember: 1
  29s podgroup default/job1 minResources: {cpu: 3.0}
  29s podgroup default/job2 minMember: 2
  29s podgroup default/job2 minResources: {cpu: 6.0}
  29s podgroup default/job3 minMember: 2
  29s podgroup default/job3 minResources: {cpu: 6.0}
  29s queue blue state: Open
  29s queue red state: Open
  29s vcjob default/job0 retries: 0
  29s vcjob default/job1 retries: 0
  29s vcjob default/job2 retries: 0
  29s vcjob default/job3 retries: 0
messages:
- 'PodGroup job0-UID: Scheduled: pod group is ready'
- 'PodGroup job0-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup job1-UID: Scheduled: pod group is ready'
- 'PodGroup job1-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup job2-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup job3-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4]
facts:
  29s podgroup default/job0 phase: Running
  29s podgroup default/job1 phase: Running
  29s pods default/job0-worker: {Running: 2}
  29s pods default/job1-worker: {Running: 2}
  29s vcjob default/job0 phase: Running
  29s vcjob default/job1 phase: Running
  29s vcjob default/job2 phase: Pending
  29s vcjob default/job3 phase: Pending
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.14.4]
facts:
  19s podgroup default/job2 phase: Pending
  29s podgroup default/job2 phase: Pending
  29s podgroup default/job3 phase: Pending
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
incidents:
  rejected configuration: 'failed to find Action  gangpreempt, ignore it'
messages:
- 'PodGroup job2-UID: Unschedulable: resource in cluster is overused'
- 'PodGroup job3-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.12.2, v1.13.0, v1.15.1, v1.16.0-alpha.1]
facts:
  19s podgroup default/job2 phase: Inqueue
  19s pods default/job2-worker: {Pending: 2}
messages:
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable. Origin reason is job2-worker-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod job2-worker-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod job2-worker-N: FailedScheduling: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable. Origin reason is job2-worker-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup job2-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable. Origin reason is job2-worker-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup job0-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
- 'PodGroup job1-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.12.2, v1.13.0]
incidents:
  unknown action gangpreempt: 'Failed to find Action  gangpreempt, ignore it'
  unknown action gangreclaim: 'Failed to find Action  gangreclaim, ignore it'
facts:
  29s podgroup default/job2 phase: Inqueue
  29s podgroup default/job3 phase: Inqueue
  29s pods default/job2-worker: {Pending: 2}
  29s pods default/job3-worker: {Pending: 2}
messages:
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'Pod job3-worker-N: FailedScheduling: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup job3-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.15.1, v1.16.0-alpha.1]
facts:
  29s evicted default/job0-worker: true
  29s evicted default/job1-worker: true
  29s podgroup default/job0 phase: Inqueue
  29s podgroup default/job1 phase: Inqueue
  29s podgroup default/job2 phase: Running
  29s podgroup default/job3 phase: Running
  29s pods default/job0-worker: {Pending: 2}
  29s pods default/job1-worker: {Pending: 2}
  29s pods default/job2-worker: {Running: 2}
  29s pods default/job3-worker: {Running: 2}
  29s vcjob default/job0 phase: Pending
  29s vcjob default/job1 phase: Pending
  29s vcjob default/job2 phase: Running
  29s vcjob default/job3 phase: Running
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable. Origin reason is job0-worker-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Releasing, 2 minAvailable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable. Origin reason is job1-worker-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Releasing'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable. Origin reason is job3-worker-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable. Origin reason is job3-worker-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod job0-worker-N: Evict: Pod is evicted, because of gangpreempt'
- 'Pod job0-worker-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod job0-worker-N: FailedScheduling: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable. Origin reason is job0-worker-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod job1-worker-N: Evict: Pod is evicted, because of gangpreempt'
- 'Pod job1-worker-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod job1-worker-N: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable. Origin reason is job1-worker-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod job3-worker-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod job3-worker-N: FailedScheduling: Pod default/job3-worker-N can possibly be assigned to n, once minAvailable is satisfied'
- 'Pod job3-worker-N: FailedScheduling: Pod default/job3-worker-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'PodGroup job0-UID: Evict: gangpreempt'
- 'PodGroup job0-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Releasing, 2 minAvailable'
- 'PodGroup job0-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable. Origin reason is job0-worker-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup job1-UID: Evict: gangpreempt'
- 'PodGroup job1-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Releasing'
- 'PodGroup job1-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable. Origin reason is job1-worker-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup job2-UID: Scheduled: pod group is ready'
- 'PodGroup job2-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
- 'PodGroup job3-UID: Scheduled: pod group is ready'
- 'PodGroup job3-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable'
- 'PodGroup job3-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable. Origin reason is job3-worker-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup job3-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
- 'PodGroup job3-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable. Origin reason is job3-worker-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.13.0]
messages:
- 'PodGroup job0-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
- 'PodGroup job1-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Binding'
---
releases: [v1.14.4]
incidents:
  rejected configuration: failed to find Action  gangpreempt
messages:
- 'PodGroup job2-UID: Unschedulable: resource in cluster is overused: overused cpu'
- 'PodGroup job3-UID: Unschedulable: resource in cluster is overused: overused cpu'
