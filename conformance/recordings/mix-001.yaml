v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: d36eb1a7}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: d36eb1a7}
v1.10.2: {kubernetes: v1.34.3, runs: 9, digest: d36eb1a7}
v1.11.2: {kubernetes: v1.34.3, runs: 30, digest: d36eb1a7}
v1.12.2: {kubernetes: v1.34.3, runs: 30, digest: d36eb1a7}
v1.13.0: {kubernetes: v1.34.3, runs: 9, digest: d36eb1a7}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d36eb1a7}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: d36eb1a7}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d36eb1a7}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/job0 minMember: 6
  9s podgroup default/job0 minResources: {cpu: 25.0, memory: 21474836480.0, nvidia.com/gpu: 5.0}
  9s podgroup default/job0 phase: Running
  9s pods default/job0-head: {Running: 1}
  9s pods default/job0-worker: {Running: 5}
  9s queue blue state: Open
  9s queue green state: Open
  9s queue red state: Open
  9s vcjob default/job0 phase: Running
  9s vcjob default/job0 retries: 0
  19s podgroup default/job0 minMember: 6
  19s podgroup default/job0 minResources: {cpu: 25.0, memory: 21474836480.0, nvidia.com/gpu: 5.0}
  19s podgroup default/job1 minMember: 3
  19s podgroup default/job1 minResources: {cpu: 9.0, memory: 6442450944.0, nvidia.com/gpu: 3.0}
  19s podgroup default/job1 phase: Running
  19s podgroup default/job2 minMember: 6
  19s podgroup default/job2 minResources: {cpu: 24.0, memory: 57982058496.0, nvidia.com/gpu: 12.0}
  19s podgroup default/job2 phase: Inqueue
  19s pods default/job1-worker: {Running: 3}
  19s pods default/job2-worker: {Pending: 6}
  19s queue blue state: Open
  19s queue green state: Open
  19s queue red state: Open
  19s vcjob default/job0 retries: 0
  19s vcjob default/job1 phase: Running
  19s vcjob default/job1 retries: 0
  19s vcjob default/job2 phase: Pending
  19s vcjob default/job2 retries: 0
  29s podgroup default/job0 minMember: 6
  29s podgroup default/job0 minResources: {cpu: 25.0, memory: 21474836480.0, nvidia.com/gpu: 5.0}
  29s podgroup default/job1 minMember: 3
  29s podgroup default/job1 minResources: {cpu: 9.0, memory: 6442450944.0, nvidia.com/gpu: 3.0}
  29s podgroup default/job1 phase: Running
  29s podgroup default/job2 minMember: 6
  29s podgroup default/job2 minResources: {cpu: 24.0, memory: 57982058496.0, nvidia.com/gpu: 12.0}
  29s podgroup default/job2 phase: Inqueue
  29s podgroup default/job3 minMember: 4
  29s podgroup default/job3 minResources: {cpu: 11.0, memory: 28991029248.0, nvidia.com/gpu: 3.0}
  29s podgroup default/job3 phase: Inqueue
  29s pods default/job1-worker: {Running: 3}
  29s pods default/job2-worker: {Pending: 6}
  29s pods default/job3-head: {Pending: 1}
  29s pods default/job3-worker: {Pending: 3}
  29s queue blue state: Open
  29s queue green state: Open
  29s queue red state: Open
  29s vcjob default/job0 retries: 0
  29s vcjob default/job1 phase: Running
  29s vcjob default/job1 retries: 0
  29s vcjob default/job2 phase: Pending
  29s vcjob default/job2 retries: 0
  29s vcjob default/job3 phase: Pending
  29s vcjob default/job3 retries: 0
messages:
- 'PodGroup job0-UID: Scheduled: pod group is ready'
- 'PodGroup job0-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'PodGroup job2-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'PodGroup job3-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup job1-UID: Scheduled: pod group is ready'
- 'PodGroup job1-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedulable, reason: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable. Origin reason is job2-worker-0: 0/3 nodes are unavailable: 1 Insufficient nvidia.com/gpu, 2 Insufficient cpu.'
- 'Pod job2-worker-N: FailedScheduling: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable. Origin reason is job2-worker-0: 0/3 nodes are unavailable: 1 Insufficient nvidia.com/gpu, 2 Insufficient cpu.'
- 'PodGroup job2-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable. Origin reason is job2-worker-0: 0/3 nodes are unavailable: 1 Insufficient nvidia.com/gpu, 2 Insufficient cpu.'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0]
facts:
  19s evicted default/job0-worker: true
  19s podgroup default/job0 phase: Unknown
  19s pods default/job0-worker: {Pending: 2, Running: 3}
  19s vcjob default/job0 phase: Pending
  29s evicted default/job0-worker: true
  29s podgroup default/job0 phase: Unknown
  29s pods default/job0-worker: {Pending: 2, Running: 3}
  29s vcjob default/job0 phase: Pending
messages:
- 'Pod job0-worker-N: Evict: Pod is evicted, because of reclaim'
- 'Pod job2-worker-N: FailedScheduling: 0/3 nodes are unavailable: 1 Insufficient nvidia.com/gpu, 2 Insufficient cpu.'
- 'PodGroup job0-UID: Evict: reclaim'
- 'PodGroup job3-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 1 Schedulable, 3 Unschedulable'
---
releases: [v1.8.2, v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'PodGroup job0-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is not ready, 2 Releasing, 4 Running, 6 minAvailable'
- 'PodGroup job0-UID: Unschedulable: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Pending, 4 Running, 6 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod job2-worker-N: FailedScheduling: Pod default/job2-worker-N can possibly be assigned to n2'
- 'Pod job3-head-N: FailedScheduling: Pod default/job3-head-N can possibly be assigned to n0'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
varies:
  19s evicted default/job0-head: [null, true]
  19s pods default/job0-head: [{Running: 1}, {Pending: 1}]
  29s evicted default/job0-head: [null, true]
  29s pods default/job0-head: [{Running: 1}, {Pending: 1}]
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedulable, reason: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Pending, 4 Running, 6 minAvailable; Pending: 2 Unschedulable'
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedulable, reason: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Releasing, 4 Running, 6 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedulable, reason: 4/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Schedulable, 4 Unschedulable. Origin reason is job2-worker-2: 0/3 nodes are unavailable: 1 Insufficient nvidia.com/gpu, 2 Insufficient cpu.'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedulable, reason: 3/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 1 Schedulable, 3 Unschedulable'
- 'Pod job0-worker-N: FailedScheduling: pod group is not ready, 2 Pending, 4 Running, 6 minAvailable; Pending: 2 Unschedulable'
- 'Pod job2-worker-N: FailedScheduling: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Schedulable, 4 Unschedulable. Origin reason is job2-worker-2: 0/3 nodes are unavailable: 1 Insufficient nvidia.com/gpu, 2 Insufficient cpu.'
- 'Pod job3-worker-N: FailedScheduling: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 1 Schedulable, 3 Unschedulable'
- 'PodGroup job2-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Schedulable, 4 Unschedulable. Origin reason is job2-worker-2: 0/3 nodes are unavailable: 1 Insufficient nvidia.com/gpu, 2 Insufficient cpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s podgroup default/job0 phase: Running
  19s pods default/job0-head: {Running: 1}
  19s pods default/job0-worker: {Running: 5}
  19s vcjob default/job0 phase: Running
  29s podgroup default/job0 phase: Running
  29s pods default/job0-head: {Running: 1}
  29s pods default/job0-worker: {Running: 5}
  29s vcjob default/job0 phase: Running
messages:
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedulable, reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
- 'Pod job2-worker-N: FailedScheduling: Pod default/job2-worker-N can possibly be assigned to n2, once resource is released and minAvailable is satisfied'
- 'Pod job3-head-N: FailedScheduling: Pod default/job3-head-N can possibly be assigned to n0, once resource is released and minAvailable is satisfied'
- 'Pod job3-worker-N: FailedScheduling: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
- 'PodGroup job0-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is ready, 6 Binding, 6 minAvailable'
- 'PodGroup job1-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
- 'PodGroup job3-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
---
releases: [v1.8.2, v1.9.0]
varies:
  19s evicted default/job0-head: [true, null]
  19s pods default/job0-head: [{Pending: 1}, {Running: 1}]
  29s evicted default/job0-head: [true, null]
  29s pods default/job0-head: [{Pending: 1}, {Running: 1}]
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedule,reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedule,reason: 4/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Schedulable, 4 Unschedulable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedule,reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedule,reason: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedule,reason: 3/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 1 Schedulable, 3 Unschedulable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Pod job2-worker-N: FailedScheduling: 4/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Schedulable, 4 Unschedulable'
- 'Pod job2-worker-N: FailedScheduling: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable'
- 'Pod job3-worker-N: FailedScheduling: 3/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 1 Schedulable, 3 Unschedulable'
- 'PodGroup job2-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Schedulable, 4 Unschedulable'
- 'PodGroup job2-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedulable, reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedulable, reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.12.2, v1.13.0]
messages:
- 'Pod job2-worker-N: FailedScheduling: Pod default/job2-worker-N can possibly be assigned to n2, once minAvailable is satisfied'
- 'Pod job3-head-N: FailedScheduling: Pod default/job3-head-N can possibly be assigned to n0, once minAvailable is satisfied'
---
releases: [v1.8.2]
messages:
- 'Job job0: PodGroupError: Failed to create PodGroup, err: Operation cannot be fulfilled on podgroups.scheduling.volcano.sh "job0-UID": the object has been modified; please apply your changes to the latest version and try again'
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedule,reason: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Pending, 4 Running, 6 minAvailable; Pending: 2 Unschedulable'
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedule,reason: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Releasing, 4 Running, 6 minAvailable'
- 'Pod job0-worker-N: FailedScheduling: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Pending, 4 Running, 6 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup job1-c0ccdf5c-dd19-4233-8f16-N: Scheduled: pod group is ready'
- 'PodGroup job1-c0ccdf5c-dd19-4233-8f16-N: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.9.0]
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedule,reason: 2/6 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 2 Pending, 3 Running, 6 minAvailable; Pending: 2 Unschedulable'
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedule,reason: 3/6 tasks in gang unschedulable: pod group is not ready, 3 Releasing, 3 Running, 6 minAvailable'
- 'Pod job0-head-N: Evict: Pod is evicted, because of reclaim'
- 'Pod job0-head-N: FailedScheduling: Pod default/job0-head-N can possibly be assigned to n0'
- 'Pod job0-head-N: FailedScheduling: Pod default/job0-head-N can possibly be assigned to n1'
- 'Pod job0-head-N: FailedScheduling: Pod default/job0-head-N can possibly be assigned to n2'
- 'Pod job0-worker-N: FailedScheduling: 2/6 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 2 Pending, 3 Running, 6 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup job0-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is not ready, 3 Releasing, 3 Running, 6 minAvailable'
- 'PodGroup job0-UID: Unschedulable: 2/6 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 2 Pending, 3 Running, 6 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.13.0]
messages:
- 'PodGroup job0-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is not ready, 6 Binding, 6 minAvailable'
- 'PodGroup job1-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
---
releases: [v1.15.1]
messages:
- 'Pod job3-head-N: FailedScheduling: Pod default/job3-head-N can possibly be assigned to n1, once resource is released and minAvailable is satisfied'
