v1.7.0: {kubernetes: v1.25.3, runs: 5, digest: d081728f}
v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: d081728f}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.7.0, digest: d081728f}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d081728f}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: d081728f}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d081728f}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: d081728f}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d081728f}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: d081728f}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d081728f}
---
releases: [v1.7.0, v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/job minMember: 4
  9s queue team state: Open
  9s vcjob default/job phase: Pending
  9s vcjob default/job retries: 0
messages:
- 'PodGroup job-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/job minResources: {cpu: 10.0}
  9s podgroup default/job phase: Pending
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup job-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
---
releases: [v1.7.0, v1.8.2, v1.9.0]
facts:
  9s podgroup default/job minResources: {cpu: 4.0}
  9s podgroup default/job phase: Inqueue
  9s pods default/job-master: {Pending: 5}
  9s pods default/job-work: {Pending: 3}
messages:
- 'Job job: PodGroupPending: PodGroup default:job unschedule,reason: 1/8 tasks in gang unschedulable: pod group is not ready, 4 minAvailable, 8 Pending; Pending: 3 Schedulable, 5 Unschedulable'
- 'Job job: PodGroupPending: PodGroup default:job unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Pod job-master-N: FailedScheduling: 1/8 tasks in gang unschedulable: pod group is not ready, 4 minAvailable, 8 Pending; Pending: 3 Schedulable, 5 Unschedulable'
- 'Pod job-master-N: FailedScheduling: Pod default/job-master-N can possibly be assigned to a'
- 'Pod job-work-N: FailedScheduling: 1/8 tasks in gang unschedulable: pod group is not ready, 4 minAvailable, 8 Pending; Pending: 3 Schedulable, 5 Unschedulable'
- 'Pod job-work-N: FailedScheduling: Pod default/job-work-N can possibly be assigned to a'
- 'PodGroup job-UID: Unschedulable: 8/8 tasks in gang unschedulable: pod group is not ready, 4 minAvailable, 8 Pending; Pending: 3 Schedulable, 5 Unschedulable'
---
releases: [v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup job-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job job: PodGroupPending: PodGroup default:job unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
