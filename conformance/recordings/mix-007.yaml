v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 164d0454}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 164d0454}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 164d0454}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 164d0454}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 164d0454}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 164d0454}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 164d0454}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 164d0454}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 164d0454}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/job0 minMember: 5
  9s podgroup default/job0 minResources: {cpu: 22.0, memory: 47244640256.0}
  9s podgroup default/job0 phase: Running
  9s podgroup default/job1 minMember: 6
  9s podgroup default/job1 minResources: {cpu: 12.0, memory: 51539607552.0, nvidia.com/gpu: 12.0}
  9s podgroup default/job1 phase: Running
  9s pods default/job0-head: {Running: 1}
  9s pods default/job0-worker: {Running: 4}
  9s pods default/job1-worker: {Running: 6}
  9s queue red state: Open
  9s vcjob default/job0 phase: Running
  9s vcjob default/job0 retries: 0
  9s vcjob default/job1 phase: Running
  9s vcjob default/job1 retries: 0
  19s podgroup default/job1 minMember: 6
  19s podgroup default/job1 minResources: {cpu: 12.0, memory: 51539607552.0, nvidia.com/gpu: 12.0}
  19s podgroup default/job1 phase: Running
  19s podgroup default/job2 minMember: 3
  19s podgroup default/job2 minResources: {cpu: 3.0, memory: 32212254720.0, nvidia.com/gpu: 3.0}
  19s podgroup default/job2 phase: Pending
  19s podgroup default/job3 minMember: 3
  19s podgroup default/job3 minResources: {cpu: 9.0, memory: 9663676416.0, nvidia.com/gpu: 6.0}
  19s podgroup default/job3 phase: Pending
  19s pods default/job0-head: {Succeeded: 1}
  19s pods default/job0-worker: {Succeeded: 4}
  19s pods default/job1-worker: {Running: 6}
  19s queue red state: Open
  19s vcjob default/job0 phase: Completed
  19s vcjob default/job0 retries: 0
  19s vcjob default/job1 phase: Running
  19s vcjob default/job1 retries: 0
  19s vcjob default/job2 phase: Pending
  19s vcjob default/job2 retries: 0
  19s vcjob default/job3 phase: Pending
  19s vcjob default/job3 retries: 0
  29s podgroup default/job1 minMember: 6
  29s podgroup default/job1 minResources: {cpu: 12.0, memory: 51539607552.0, nvidia.com/gpu: 12.0}
  29s podgroup default/job1 phase: Running
  29s podgroup default/job2 minMember: 3
  29s podgroup default/job2 minResources: {cpu: 3.0, memory: 32212254720.0, nvidia.com/gpu: 3.0}
  29s podgroup default/job2 phase: Pending
  29s podgroup default/job3 minMember: 3
  29s podgroup default/job3 minResources: {cpu: 9.0, memory: 9663676416.0, nvidia.com/gpu: 6.0}
  29s podgroup default/job3 phase: Pending
  29s podgroup default/job4 minMember: 4
  29s podgroup default/job4 minResources: {cpu: 12.0, memory: 42949672960.0, nvidia.com/gpu: 8.0}
  29s podgroup default/job4 phase: Pending
  29s pods default/job0-head: {Succeeded: 1}
  29s pods default/job0-worker: {Succeeded: 4}
  29s pods default/job1-worker: {Running: 6}
  29s queue red state: Open
  29s vcjob default/job0 phase: Completed
  29s vcjob default/job0 retries: 0
  29s vcjob default/job1 phase: Running
  29s vcjob default/job1 retries: 0
  29s vcjob default/job2 phase: Pending
  29s vcjob default/job2 retries: 0
  29s vcjob default/job3 phase: Pending
  29s vcjob default/job3 retries: 0
  29s vcjob default/job4 phase: Pending
  29s vcjob default/job4 retries: 0
messages:
- 'PodGroup job0-UID: Scheduled: pod group is ready'
- 'PodGroup job0-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
- 'PodGroup job1-UID: Scheduled: pod group is ready'
- 'PodGroup job1-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'PodGroup job2-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup job3-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup job4-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup job2-UID: Unschedulable: queue resource quota insufficient'
- 'PodGroup job3-UID: Unschedulable: queue resource quota insufficient'
- 'PodGroup job4-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup job2-UID: Unschedulable: queue resource quota insufficient: insufficient nvidia.com/gpu'
- 'PodGroup job3-UID: Unschedulable: queue resource quota insufficient: insufficient nvidia.com/gpu'
- 'PodGroup job4-UID: Unschedulable: queue resource quota insufficient: insufficient nvidia.com/gpu'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup job0-UID: Unschedulable: 0/5 tasks in gang unschedulable: pod group is ready, 5 Binding, 5 minAvailable'
- 'PodGroup job1-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is ready, 6 Binding, 6 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedule,reason: 5/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedule,reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job job4: PodGroupPending: PodGroup default:job4 unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedulable, reason: 5/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job job4: PodGroupPending: PodGroup default:job4 unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup job0-UID: Unschedulable: 0/5 tasks in gang unschedulable: pod group is not ready, 5 Binding, 5 minAvailable'
- 'PodGroup job1-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is not ready, 6 Binding, 6 minAvailable'
