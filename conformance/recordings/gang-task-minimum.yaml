v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: bb35a86d}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: bb35a86d}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: bb35a86d}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: bb35a86d}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: bb35a86d}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: bb35a86d}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: bb35a86d}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: bb35a86d}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: bb35a86d}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 3
  9s podgroup default/a phase: Inqueue
  9s pods default/a-ps: {Pending: 4}
  9s pods default/a-worker: {Pending: 3}
  9s vcjob default/a phase: Pending
  9s vcjob default/a retries: 0
messages:
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup a-UID: Unschedulable: 7/7 tasks in gang unschedulable: pod group is not ready, 3 minAvailable, 7 Pending; Pending: 2 Unschedulable, 5 Schedulable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minResources: {cpu: 3.0, nvidia.com/gpu: 2.0}
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: -2/7 tasks in gang unschedulable: pod group is not ready, 3 minAvailable, 7 Pending; Pending: 2 Unschedulable, 5 Schedulable'
- 'Pod a-worker-N: FailedScheduling: pod group is not ready, 3 minAvailable, 7 Pending; Pending: 2 Unschedulable, 5 Schedulable'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod a-ps-N: FailedScheduling: Pod default/a-ps-N can possibly be assigned to n, once minAvailable is satisfied'
- 'Pod a-worker-N: FailedScheduling: Pod default/a-worker-N can possibly be assigned to n, once minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod a-ps-N: FailedScheduling: Pod default/a-ps-N can possibly be assigned to n'
- 'Pod a-worker-N: FailedScheduling: Pod default/a-worker-N can possibly be assigned to n'
---
releases: [v1.8.2, v1.9.0]
facts:
  9s podgroup default/a minResources: {cpu: 3.0}
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: -2/7 tasks in gang unschedulable: pod group is not ready, 3 minAvailable, 7 Pending; Pending: 2 Unschedulable, 5 Schedulable'
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Pod a-worker-N: FailedScheduling: -2/7 tasks in gang unschedulable: pod group is not ready, 3 minAvailable, 7 Pending; Pending: 2 Unschedulable, 5 Schedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
