v1.7.0: {kubernetes: v1.25.3, runs: 5, digest: ecc2cd44}
v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: ecc2cd44}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.7.0, digest: ecc2cd44}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ecc2cd44}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: ecc2cd44}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ecc2cd44}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: ecc2cd44}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ecc2cd44}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: ecc2cd44}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ecc2cd44}
---
releases: [v1.7.0, v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/equal minMember: 4
  9s podgroup default/equal phase: Running
  9s podgroup default/job-above minMember: 5
  9s podgroup default/job-above phase: Running
  9s podgroup default/job-below minMember: 3
  9s podgroup default/job-below minResources: {cpu: 3.0, memory: 3221225472.0}
  9s podgroup default/job-below phase: Running
  9s podgroup default/job-only minMember: 4
  9s podgroup default/job-only minResources: {cpu: 4.0, memory: 4294967296.0}
  9s podgroup default/job-only phase: Running
  9s podgroup default/neither minMember: 8
  9s podgroup default/neither minResources: {cpu: 17.0, memory: 11811160064.0}
  9s podgroup default/neither phase: Running
  9s podgroup default/tasks-only minMember: 4
  9s podgroup default/tasks-only phase: Running
  9s pods default/equal-master: {Running: 5}
  9s pods default/equal-work: {Running: 3}
  9s pods default/job-above-master: {Running: 5}
  9s pods default/job-above-work: {Running: 3}
  9s pods default/job-below-master: {Running: 5}
  9s pods default/job-below-work: {Running: 3}
  9s pods default/job-only-master: {Running: 5}
  9s pods default/job-only-work: {Running: 3}
  9s pods default/neither-master: {Running: 5}
  9s pods default/neither-work: {Running: 3}
  9s pods default/tasks-only-master: {Running: 5}
  9s pods default/tasks-only-work: {Running: 3}
  9s vcjob default/equal phase: Running
  9s vcjob default/equal retries: 0
  9s vcjob default/job-above phase: Running
  9s vcjob default/job-above retries: 0
  9s vcjob default/job-below phase: Running
  9s vcjob default/job-below retries: 0
  9s vcjob default/job-only phase: Running
  9s vcjob default/job-only retries: 0
  9s vcjob default/neither phase: Running
  9s vcjob default/neither retries: 0
  9s vcjob default/tasks-only phase: Running
  9s vcjob default/tasks-only retries: 0
messages:
- 'PodGroup equal-UID: Scheduled: pod group is ready'
- 'PodGroup equal-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup job-above-UID: Scheduled: pod group is ready'
- 'PodGroup job-above-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
- 'PodGroup job-below-UID: Scheduled: pod group is ready'
- 'PodGroup job-below-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup job-only-UID: Scheduled: pod group is ready'
- 'PodGroup job-only-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup neither-UID: Scheduled: pod group is ready'
- 'PodGroup neither-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 8 minAvailable'
- 'PodGroup tasks-only-UID: Scheduled: pod group is ready'
- 'PodGroup tasks-only-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/equal minResources: {cpu: 10.0, memory: 6442450944.0}
  9s podgroup default/job-above minResources: {cpu: 11.0, memory: 7516192768.0}
  9s podgroup default/tasks-only minResources: {cpu: 10.0, memory: 6442450944.0}
---
releases: [v1.7.0, v1.8.2, v1.9.0]
facts:
  9s podgroup default/equal minResources: {cpu: 4.0, memory: 4294967296.0}
  9s podgroup default/job-above minResources: {cpu: 5.0, memory: 5368709120.0}
  9s podgroup default/tasks-only minResources: {cpu: 4.0, memory: 4294967296.0}
messages:
- 'Job equal: PodGroupPending: PodGroup default:equal unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job job-above: PodGroupPending: PodGroup default:job-above unschedule,reason: 5/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
- 'Job job-below: PodGroupPending: PodGroup default:job-below unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job job-only: PodGroupPending: PodGroup default:job-only unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job neither: PodGroupPending: PodGroup default:neither unschedule,reason: 8/0 tasks in gang unschedulable: pod group is not ready, 8 minAvailable'
- 'Job tasks-only: PodGroupPending: PodGroup default:tasks-only unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup equal-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 4 minAvailable, 8 Binding'
- 'PodGroup job-above-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 5 minAvailable, 8 Binding'
- 'PodGroup job-below-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 3 minAvailable, 8 Binding'
- 'PodGroup job-only-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 4 minAvailable, 8 Binding'
- 'PodGroup neither-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 8 Binding, 8 minAvailable'
- 'PodGroup tasks-only-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 4 minAvailable, 8 Binding'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job equal: PodGroupPending: PodGroup default:equal unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job job-above: PodGroupPending: PodGroup default:job-above unschedulable, reason: 5/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
- 'Job job-below: PodGroupPending: PodGroup default:job-below unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job job-only: PodGroupPending: PodGroup default:job-only unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job neither: PodGroupPending: PodGroup default:neither unschedulable, reason: 8/0 tasks in gang unschedulable: pod group is not ready, 8 minAvailable'
- 'Job tasks-only: PodGroupPending: PodGroup default:tasks-only unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.7.0]
messages:
- 'Job job-below: PodGroupPending: PodGroup default:job-below unschedule,reason: 3/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 3 minAvailable; Pending: 2 Unschedulable'
- 'Job neither: PodGroupPending: PodGroup default:neither unschedule,reason: 8/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 8 minAvailable; Pending: 1 Unschedulable'
- 'Pod job-below-work-N: FailedScheduling: 3/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 3 minAvailable; Pending: 2 Unschedulable'
- 'Pod neither-work-N: FailedScheduling: 8/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 8 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup job-below-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 3 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup neither-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 8 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.13.0]
messages:
- 'PodGroup equal-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 4 minAvailable, 8 Binding'
- 'PodGroup job-above-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 5 minAvailable, 8 Binding'
- 'PodGroup job-below-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 3 minAvailable, 8 Binding'
- 'PodGroup job-only-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 4 minAvailable, 8 Binding'
- 'PodGroup neither-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 8 Binding, 8 minAvailable'
- 'PodGroup tasks-only-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 4 minAvailable, 8 Binding'
