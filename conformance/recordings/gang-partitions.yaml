v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 229f68d5}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 229f68d5}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 229f68d5}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 229f68d5}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 229f68d5}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 229f68d5}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 229f68d5}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 229f68d5}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 229f68d5}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s vcjob default/a retries: 0
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0]
facts:
  9s podgroup default/a minMember: 9
  9s podgroup default/a minResources: {cpu: 9.0}
  9s podgroup default/a phase: Pending
  9s vcjob default/a phase: Pending
messages:
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 9 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup a-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 3
  9s podgroup default/a minResources: {cpu: 3.0}
  9s podgroup default/a phase: Running
  9s pods default/a-w: {Pending: 3, Running: 6}
  9s vcjob default/a phase: Running
messages:
- 'Pod a-w-N: FailedScheduling: Pod default/a-w-N can possibly be assigned to n, once minAvailable is satisfied'
- 'Pod a-w-N: FailedScheduling: pod group is ready, 3 Pending, 3 minAvailable, 6 Binding; Pending: 1 Schedulable, 2 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is ready, 3 Pending, 3 minAvailable, 6 Running; Pending: 1 Schedulable, 2 Unschedulable'
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup a-UID: Unschedulable: 3/9 tasks in gang unschedulable: pod group is ready, 3 Pending, 3 minAvailable, 6 Binding; Pending: 1 Schedulable, 2 Unschedulable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 9/0 tasks in gang unschedulable: pod group is not ready, 9 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 9/0 tasks in gang unschedulable: pod group is not ready, 9 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: resource in cluster is overused: overused cpu'
