v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 6e84b456}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 6e84b456}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 6e84b456}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 6e84b456}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 6e84b456}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 6e84b456}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 6e84b456}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 6e84b456}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 6e84b456}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/job0 minMember: 4
  9s podgroup default/job0 minResources: {cpu: 20.0, memory: 25769803776.0}
  9s podgroup default/job0 phase: Running
  9s podgroup default/job1 minMember: 4
  9s podgroup default/job1 minResources: {cpu: 12.0, memory: 34359738368.0}
  9s podgroup default/job1 phase: Running
  9s pods default/job0-worker: {Running: 6}
  9s pods default/job1-worker: {Running: 4}
  9s queue blue state: Open
  9s queue green state: Open
  9s queue red state: Open
  9s vcjob default/job0 phase: Running
  9s vcjob default/job0 retries: 0
  9s vcjob default/job1 phase: Running
  9s vcjob default/job1 retries: 0
  19s podgroup default/job0 minMember: 4
  19s podgroup default/job0 minResources: {cpu: 20.0, memory: 25769803776.0}
  19s podgroup default/job0 phase: Running
  19s podgroup default/job1 minMember: 4
  19s podgroup default/job1 minResources: {cpu: 12.0, memory: 34359738368.0}
  19s podgroup default/job1 phase: Running
  19s podgroup default/job2 minMember: 3
  19s podgroup default/job2 minResources: {cpu: 15.0, memory: 19327352832.0, nvidia.com/gpu: 6.0}
  19s podgroup default/job2 phase: Running
  19s podgroup default/job3 minMember: 2
  19s podgroup default/job3 minResources: {cpu: 8.0, memory: 23622320128.0}
  19s podgroup default/job3 phase: Inqueue
  19s pods default/job0-worker: {Running: 6}
  19s pods default/job1-worker: {Running: 4}
  19s pods default/job2-worker: {Running: 6}
  19s pods default/job3-worker: {Pending: 5}
  19s queue blue state: Open
  19s queue green state: Open
  19s queue red state: Open
  19s vcjob default/job0 phase: Running
  19s vcjob default/job0 retries: 0
  19s vcjob default/job1 phase: Running
  19s vcjob default/job1 retries: 0
  19s vcjob default/job2 phase: Running
  19s vcjob default/job2 retries: 0
  19s vcjob default/job3 phase: Pending
  19s vcjob default/job3 retries: 0
  29s podgroup default/job0 minMember: 4
  29s podgroup default/job0 minResources: {cpu: 20.0, memory: 25769803776.0}
  29s podgroup default/job0 phase: Running
  29s podgroup default/job1 minMember: 4
  29s podgroup default/job1 minResources: {cpu: 12.0, memory: 34359738368.0}
  29s podgroup default/job1 phase: Running
  29s podgroup default/job2 minMember: 3
  29s podgroup default/job2 minResources: {cpu: 15.0, memory: 19327352832.0, nvidia.com/gpu: 6.0}
  29s podgroup default/job2 phase: Running
  29s podgroup default/job3 minMember: 2
  29s podgroup default/job3 minResources: {cpu: 8.0, memory: 23622320128.0}
  29s podgroup default/job3 phase: Inqueue
  29s podgroup default/job4 minMember: 4
  29s podgroup default/job4 minResources: {cpu: 20.0, memory: 38654705664.0, nvidia.com/gpu: 8.0}
  29s podgroup default/job4 phase: Pending
  29s pods default/job0-worker: {Running: 6}
  29s pods default/job1-worker: {Running: 4}
  29s pods default/job2-worker: {Running: 6}
  29s pods default/job3-worker: {Pending: 5}
  29s queue blue state: Open
  29s queue green state: Open
  29s queue red state: Open
  29s vcjob default/job0 phase: Running
  29s vcjob default/job0 retries: 0
  29s vcjob default/job1 phase: Running
  29s vcjob default/job1 retries: 0
  29s vcjob default/job2 phase: Running
  29s vcjob default/job2 retries: 0
  29s vcjob default/job3 phase: Pending
  29s vcjob default/job3 retries: 0
  29s vcjob default/job4 phase: Pending
  29s vcjob default/job4 retries: 0
messages:
- 'Pod job3-worker-N: FailedScheduling: 0/4 nodes are unavailable: 4 Insufficient cpu.'
- 'PodGroup job0-UID: Scheduled: pod group is ready'
- 'PodGroup job0-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup job1-UID: Scheduled: pod group is ready'
- 'PodGroup job1-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup job2-UID: Scheduled: pod group is ready'
- 'PodGroup job2-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup job3-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup job4-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedulable, reason: 1/5 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 5 Pending; Pending: 1 Schedulable, 4 Unschedulable. Origin reason is job3-worker-1: 0/4 nodes are unavailable: 4 Insufficient cpu.'
- 'Pod job3-worker-N: FailedScheduling: pod group is not ready, 2 minAvailable, 5 Pending; Pending: 1 Schedulable, 4 Unschedulable. Origin reason is job3-worker-1: 0/4 nodes are unavailable: 4 Insufficient cpu.'
- 'PodGroup job3-UID: Unschedulable: 5/5 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 5 Pending; Pending: 1 Schedulable, 4 Unschedulable. Origin reason is job3-worker-1: 0/4 nodes are unavailable: 4 Insufficient cpu.'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup job4-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod job3-worker-N: FailedScheduling: Pod default/job3-worker-N can possibly be assigned to n0, once minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod job3-worker-N: FailedScheduling: Pod default/job3-worker-N can possibly be assigned to n0'
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup job4-UID: Unschedulable: resource in cluster is overused: overused cpu'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup job0-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is ready, 4 minAvailable, 6 Binding'
- 'PodGroup job1-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
- 'PodGroup job2-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is ready, 3 minAvailable, 6 Binding'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedule,reason: 1/5 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 5 Pending; Pending: 1 Schedulable, 4 Unschedulable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job job4: PodGroupPending: PodGroup default:job4 unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Pod job3-worker-N: FailedScheduling: 1/5 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 5 Pending; Pending: 1 Schedulable, 4 Unschedulable'
- 'PodGroup job3-UID: Unschedulable: 5/5 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 5 Pending; Pending: 1 Schedulable, 4 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job job4: PodGroupPending: PodGroup default:job4 unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup job0-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is not ready, 4 minAvailable, 6 Binding'
- 'PodGroup job1-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'
- 'PodGroup job2-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is not ready, 3 minAvailable, 6 Binding'
