v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 04d97705}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 04d97705}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 04d97705}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 04d97705}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 04d97705}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 04d97705}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 04d97705}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 04d97705}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 3, digest: 04d97705}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/job0 minMember: 3
  9s podgroup default/job0 minResources: {cpu: 9.0, memory: 19327352832.0}
  9s podgroup default/job0 phase: Running
  9s podgroup default/job1 minMember: 5
  9s podgroup default/job1 minResources: {cpu: 4.0, memory: 25769803776.0, nvidia.com/gpu: 8.0}
  9s podgroup default/job1 phase: Inqueue
  9s pods default/job0-worker: {Running: 3}
  9s pods default/job1-head: {Pending: 1}
  9s pods default/job1-worker: {Pending: 4}
  9s queue blue state: Open
  9s queue green state: Open
  9s queue red state: Open
  9s vcjob default/job0 phase: Running
  9s vcjob default/job0 retries: 0
  9s vcjob default/job1 phase: Pending
  9s vcjob default/job1 retries: 0
  19s podgroup default/job0 minMember: 3
  19s podgroup default/job0 minResources: {cpu: 9.0, memory: 19327352832.0}
  19s podgroup default/job0 phase: Running
  19s podgroup default/job1 minMember: 5
  19s podgroup default/job1 minResources: {cpu: 4.0, memory: 25769803776.0, nvidia.com/gpu: 8.0}
  19s podgroup default/job1 phase: Inqueue
  19s podgroup default/job2 minMember: 4
  19s podgroup default/job2 minResources: {cpu: 4.0, memory: 21474836480.0, nvidia.com/gpu: 4.0}
  19s podgroup default/job2 phase: Running
  19s podgroup default/job3 minMember: 2
  19s podgroup default/job3 minResources: {cpu: 6.0, memory: 15032385536.0}
  19s pods default/job0-worker: {Running: 3}
  19s pods default/job1-head: {Pending: 1}
  19s pods default/job1-worker: {Pending: 4}
  19s pods default/job2-worker: {Running: 4}
  19s queue blue state: Open
  19s queue green state: Open
  19s queue red state: Open
  19s vcjob default/job0 phase: Running
  19s vcjob default/job0 retries: 0
  19s vcjob default/job1 phase: Pending
  19s vcjob default/job1 retries: 0
  19s vcjob default/job2 phase: Running
  19s vcjob default/job2 retries: 0
  19s vcjob default/job3 retries: 0
  29s podgroup default/job0 minMember: 3
  29s podgroup default/job0 minResources: {cpu: 9.0, memory: 19327352832.0}
  29s podgroup default/job0 phase: Running
  29s podgroup default/job1 minMember: 5
  29s podgroup default/job1 minResources: {cpu: 4.0, memory: 25769803776.0, nvidia.com/gpu: 8.0}
  29s podgroup default/job1 phase: Inqueue
  29s podgroup default/job3 minMember: 2
  29s podgroup default/job3 minResources: {cpu: 6.0, memory: 15032385536.0}
  29s podgroup default/job3 phase: Running
  29s podgroup default/job4 minMember: 2
  29s podgroup default/job4 minResources: {cpu: 10.0, memory: 8589934592.0}
  29s podgroup default/job4 phase: Running
  29s pods default/job0-worker: {Running: 3}
  29s pods default/job1-head: {Pending: 1}
  29s pods default/job1-worker: {Pending: 4}
  29s pods default/job2-worker: {Succeeded: 4}
  29s pods default/job3-worker: {Running: 2}
  29s pods default/job4-worker: {Running: 3}
  29s queue blue state: Open
  29s queue green state: Open
  29s queue red state: Open
  29s vcjob default/job0 phase: Running
  29s vcjob default/job0 retries: 0
  29s vcjob default/job1 phase: Pending
  29s vcjob default/job1 retries: 0
  29s vcjob default/job2 phase: Completed
  29s vcjob default/job2 retries: 0
  29s vcjob default/job3 phase: Running
  29s vcjob default/job3 retries: 0
  29s vcjob default/job4 phase: Running
  29s vcjob default/job4 retries: 0
messages:
- 'PodGroup job0-UID: Scheduled: pod group is ready'
- 'PodGroup job0-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup job1-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
- 'PodGroup job2-UID: Scheduled: pod group is ready'
- 'PodGroup job2-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup job3-UID: Scheduled: pod group is ready'
- 'PodGroup job3-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup job4-UID: Scheduled: pod group is ready'
- 'PodGroup job4-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1]
facts:
  19s podgroup default/job3 phase: Inqueue
  19s pods default/job3-worker: {Pending: 2}
  19s vcjob default/job3 phase: Pending
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 2/5 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 2 Schedulable, 2 Unschedulable. Origin reason is job1-worker-2: 0/4 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector, 3 Insufficient nvidia.com/gpu.'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 3/5 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 1 Schedulable, 3 Unschedulable. Origin reason is job1-worker-1: 0/4 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s node affinity/selector, 2 Insufficient nvidia.com/gpu.'
- 'Pod job1-worker-N: FailedScheduling: 0/4 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s node affinity/selector, 2 Insufficient nvidia.com/gpu.'
- 'Pod job1-worker-N: FailedScheduling: 0/4 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector, 3 Insufficient nvidia.com/gpu.'
- 'Pod job1-worker-N: FailedScheduling: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 1 Schedulable, 3 Unschedulable. Origin reason is job1-worker-1: 0/4 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s node affinity/selector, 2 Insufficient nvidia.com/gpu.'
- 'Pod job1-worker-N: FailedScheduling: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 2 Schedulable, 2 Unschedulable. Origin reason is job1-worker-2: 0/4 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector, 3 Insufficient nvidia.com/gpu.'
- 'PodGroup job1-UID: Unschedulable: 4/5 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 1 Schedulable, 3 Unschedulable. Origin reason is job1-worker-1: 0/4 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s node affinity/selector, 2 Insufficient nvidia.com/gpu.'
- 'PodGroup job1-UID: Unschedulable: 4/5 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 2 Schedulable, 2 Unschedulable. Origin reason is job1-worker-2: 0/4 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector, 3 Insufficient nvidia.com/gpu.'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1]
messages:
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 3/5 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 1 Schedulable, 3 Unschedulable. Origin reason is job1-worker-1: 0/4 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector, 3 Insufficient nvidia.com/gpu.'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable. Origin reason is job3-worker-1: 0/4 nodes are unavailable: 1 Insufficient cpu, 3 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod job1-worker-N: FailedScheduling: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 1 Schedulable, 3 Unschedulable. Origin reason is job1-worker-1: 0/4 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector, 3 Insufficient nvidia.com/gpu.'
- 'Pod job3-worker-N: FailedScheduling: 0/4 nodes are unavailable: 1 Insufficient cpu, 3 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup job1-UID: Unschedulable: 4/5 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 1 Schedulable, 3 Unschedulable. Origin reason is job1-worker-1: 0/4 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector, 3 Insufficient nvidia.com/gpu.'
- 'PodGroup job3-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable. Origin reason is job3-worker-1: 0/4 nodes are unavailable: 1 Insufficient cpu, 3 node(s) didn''t match Pod''s node affinity/selector.'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod job1-head-N: FailedScheduling: Pod default/job1-head-N can possibly be assigned to n3, once minAvailable is satisfied'
- 'Pod job1-worker-N: FailedScheduling: Pod default/job1-worker-N can possibly be assigned to n1, once minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod job1-head-N: FailedScheduling: Pod default/job1-head-N can possibly be assigned to n1'
- 'Pod job1-head-N: FailedScheduling: Pod default/job1-head-N can possibly be assigned to n3'
- 'Pod job1-worker-N: FailedScheduling: Pod default/job1-worker-N can possibly be assigned to n1'
- 'Pod job3-worker-N: FailedScheduling: Pod default/job3-worker-N can possibly be assigned to n1'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1]
messages:
- 'Pod job1-head-N: FailedScheduling: Pod default/job1-head-N can possibly be assigned to n1, once minAvailable is satisfied'
- 'Pod job3-worker-N: FailedScheduling: Pod default/job3-worker-N can possibly be assigned to n1, once minAvailable is satisfied'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup job0-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
- 'PodGroup job2-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
- 'PodGroup job3-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
- 'PodGroup job4-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 2 minAvailable, 3 Binding'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedule,reason: 2/5 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 2 Schedulable, 2 Unschedulable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedule,reason: 3/5 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 1 Schedulable, 3 Unschedulable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedule,reason: 5/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedule,reason: 1/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job job4: PodGroupPending: PodGroup default:job4 unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Pod job1-worker-N: FailedScheduling: 0/4 nodes are unavailable: 1 Insufficient cpu, 1 plugin NodeAffinity predicates failed node(s) didn''t match Pod''s node affinity/selector, 2 Insufficient nvidia.com/gpu.'
- 'Pod job1-worker-N: FailedScheduling: 0/4 nodes are unavailable: 1 plugin NodeAffinity predicates failed node(s) didn''t match Pod''s node affinity/selector, 3 Insufficient nvidia.com/gpu.'
- 'Pod job1-worker-N: FailedScheduling: 2/5 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 2 Schedulable, 2 Unschedulable'
- 'Pod job1-worker-N: FailedScheduling: 3/5 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 1 Schedulable, 3 Unschedulable'
- 'Pod job3-worker-N: FailedScheduling: 0/4 nodes are unavailable: 1 Insufficient cpu, 3 plugin NodeAffinity predicates failed node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup job1-UID: Unschedulable: 4/5 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 1 Schedulable, 3 Unschedulable'
- 'PodGroup job1-UID: Unschedulable: 4/5 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 2 Schedulable, 2 Unschedulable'
- 'PodGroup job3-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job job0: PodGroupPending: PodGroup default:job0 unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 5/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
- 'Job job2: PodGroupPending: PodGroup default:job2 unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job job3: PodGroupPending: PodGroup default:job3 unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job job4: PodGroupPending: PodGroup default:job4 unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.8.2]
incidents:
  unknown plugin capacity: Failed to get plugin capacity.
---
releases: [v1.13.0]
messages:
- 'PodGroup job0-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
- 'PodGroup job2-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'
- 'PodGroup job3-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
- 'PodGroup job4-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 3 Binding'
---
releases: [v1.16.0-alpha.1]
facts:
  19s podgroup default/job3 phase: Running
  19s pods default/job3-worker: {Running: 2}
  19s vcjob default/job3 phase: Running
messages:
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 3/5 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 1 Schedulable, 3 Unschedulable. Origin reason is job1-worker-1: 0/4 nodes are unavailable: 4 Insufficient nvidia.com/gpu.'
- 'Job job1: PodGroupPending: PodGroup default:job1 unschedulable, reason: 4/5 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 4 Unschedulable. Origin reason is job1-worker-0: 0/4 nodes are unavailable: 1 Insufficient cpu, 3 Insufficient nvidia.com/gpu.'
- 'Pod job1-head-N: FailedScheduling: Pod default/job1-head-N can possibly be assigned to n0, once minAvailable is satisfied'
- 'Pod job1-worker-N: FailedScheduling: 0/4 nodes are unavailable: 1 Insufficient cpu, 3 Insufficient nvidia.com/gpu.'
- 'Pod job1-worker-N: FailedScheduling: 0/4 nodes are unavailable: 4 Insufficient nvidia.com/gpu.'
- 'Pod job1-worker-N: FailedScheduling: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 1 Schedulable, 3 Unschedulable. Origin reason is job1-worker-1: 0/4 nodes are unavailable: 4 Insufficient nvidia.com/gpu.'
- 'Pod job1-worker-N: FailedScheduling: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 4 Unschedulable. Origin reason is job1-worker-0: 0/4 nodes are unavailable: 1 Insufficient cpu, 3 Insufficient nvidia.com/gpu.'
- 'PodGroup job1-UID: Unschedulable: 4/5 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 1 Schedulable, 3 Unschedulable. Origin reason is job1-worker-1: 0/4 nodes are unavailable: 4 Insufficient nvidia.com/gpu.'
- 'PodGroup job1-UID: Unschedulable: 4/5 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 4 Pending, 5 minAvailable; Pending: 4 Unschedulable. Origin reason is job1-worker-0: 0/4 nodes are unavailable: 1 Insufficient cpu, 3 Insufficient nvidia.com/gpu.'
