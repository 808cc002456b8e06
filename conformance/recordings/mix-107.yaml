v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: fee73f85}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: fee73f85}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: fee73f85}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: fee73f85}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: fee73f85}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: fee73f85}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: fee73f85}
v1.15.1: {kubernetes: v1.34.3, runs: 7, digest: fee73f85}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: fee73f85}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/job0 minMember: 1
  9s podgroup default/job0 minResources: {cpu: 3.0}
  9s podgroup default/job0 phase: Running
  9s podgroup default/job1 minMember: 3
  9s podgroup default/job1 minResources: {cpu: 9.0}
  9s podgroup default/job1 phase: Running
  9s pods default/job0-worker: {Running: 4}
  9s pods default/job1-worker: {Running: 4}
  9s queue blue state: Open
  9s queue red state: Open
  9s vcjob default/job0 phase: Running
  9s vcjob default/job0 retries: 0
  9s vcjob default/job1 phase: Running
  9s vcjob default/job1 retries: 0
  19s podgroup default/job0 minMember: 1
  19s podgroup default/job0 minResources: {cpu: 3.0}
  19s podgroup default/job0 phase: Running
  19s podgroup default/job1 minMember: 3
  19s podgroup default/job1 minResources: {cpu: 9.0}
  19s podgroup default/job1 phase: Running
  19s podgroup default/job2 minMember: 1
  19s podgroup default/job2 minResources: {cpu: 2.0}
  19s pods default/job0-worker: {Running: 4}
  19s queue blue state: Open
  19s queue red state: Open
  19s vcjob default/job0 phase: Running
  19s vcjob default/job0 retries: 0
  19s vcjob default/job1 phase: Running
  19s vcjob default/job1 retries: 0
  19s vcjob default/job2 retries: 0
  29s podgroup default/job0 minMember: 1
  29s podgroup default/job0 minResources: {cpu: 3.0}
  29s podgroup default/job0 phase: Running
  29s podgroup default/job1 minMember: 3
  29s podgroup default/job1 minResources: {cpu: 9.0}
  29s podgroup default/job2 minMember: 1
  29s podgroup default/job2 minResources: {cpu: 2.0}
  29s podgroup default/job3 minMember: 1
  29s podgroup default/job3 minResources: {cpu: 3.0}
  29s pods default/job0-worker: {Running: 4}
  29s queue blue state: Open
  29s queue red state: Open
  29s vcjob default/job0 phase: Running
  29s vcjob default/job0 retries: 0
  29s vcjob default/job1 retries: 0
  29s vcjob default/job2 retries: 0
  29s vcjob default/job3 retries: 0
messages:
- 'PodGroup job0-UID: Scheduled: pod group is ready'
- 'PodGroup job0-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup job1-UID: Scheduled: pod group is ready'
- 'PodGroup job1-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup job2-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup job3-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s evicted default/job1-worker: true
  19s podgroup default/job2 phase: Running
  19s pods default/job1-worker: {Pending: 1, Running: 3}
  19s pods default/job2-worker: {Running: 1}
  19s vcjob default/job2 phase: Running
  29s evicted default/job1-worker: true
  29s podgroup default/job1 phase: Unknown
  29s podgroup default/job2 phase: Running
  29s podgroup default/job3 phase: Running
  29s pods default/job1-worker: {Pending: 2, Running: 2}
  29s pods default/job2-worker: {Running: 1}
  29s pods default/job3-worker: {Running: 1}
  29s vcjob default/job1 phase: Pending
  29s vcjob default/job2 phase: Running
  29s vcjob default/job3 phase: Running
messages:
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 Releasing, 2 Running, 3 minAvailable; Pending: 1 Unschedulable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 1/4 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 Running, 3 minAvailable; Pending: 2 Unschedulable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'Pod job1-worker-N: Evict: Pod is evicted, because of preempt'
- 'Pod job1-worker-N: FailedScheduling: pod group is not ready, 1 Pending, 1 Releasing, 2 Running, 3 minAvailable; Pending: 1 Unschedulable'
- 'Pod job1-worker-N: FailedScheduling: pod group is not ready, 2 Pending, 2 Running, 3 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup job1-UID: Evict: preempt'
- 'PodGroup job1-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 Releasing, 2 Running, 3 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup job1-UID: Unschedulable: 2/4 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 Running, 3 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup job2-UID: Scheduled: pod group is ready'
- 'PodGroup job2-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'PodGroup job3-UID: Scheduled: pod group is ready'
- 'PodGroup job3-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod job2-worker-N: FailedScheduling: Pod default/job2-worker-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'Pod job3-worker-N: FailedScheduling: Pod default/job3-worker-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod job1-worker-N: FailedScheduling: pod group is not ready, 1 Pending, 3 Running, 3 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod job1-worker-N: FailedScheduling: pod group is ready, 1 Pending, 3 Running, 3 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup job0-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding'
- 'PodGroup job1-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 3 minAvailable, 4 Binding'
- 'PodGroup job2-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup job3-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
facts:
  19s podgroup default/job2 phase: Pending
  19s pods default/job1-worker: {Running: 4}
  19s vcjob default/job2 phase: Pending
  29s podgroup default/job1 phase: Running
  29s podgroup default/job2 phase: Pending
  29s podgroup default/job3 phase: Pending
  29s pods default/job1-worker: {Running: 4}
  29s vcjob default/job1 phase: Running
  29s vcjob default/job2 phase: Pending
  29s vcjob default/job3 phase: Pending
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup job2-UID: Unschedulable: queue resource quota insufficient'
- 'PodGroup job3-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod job2-worker-N: FailedScheduling: Pod default/job2-worker-N can possibly be assigned to n, once resource is released'
- 'Pod job3-worker-N: FailedScheduling: Pod default/job3-worker-N can possibly be assigned to n, once resource is released'
---
releases: [v1.13.0]
messages:
- 'PodGroup job0-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Binding'
- 'PodGroup job1-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 3 minAvailable, 4 Binding'
- 'PodGroup job2-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup job3-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
