v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 830b21a1}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 830b21a1}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 830b21a1}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 830b21a1}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 830b21a1}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 830b21a1}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 830b21a1}
v1.15.1: {kubernetes: v1.34.3, runs: 7, digest: 830b21a1}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 830b21a1}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/a-w: {a: 4, c: 1}
  9s nodes default/db: {a: 1}
  9s podgroup default/a minMember: 5
  9s podgroup default/a minResources: {cpu: 10.0, memory: 10737418240.0}
  9s podgroup default/a phase: Running
  9s pods default/a-w: {Running: 5}
  9s pods default/db: {Running: 1}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/5 tasks in gang unschedulable: pod group is ready, 5 Binding, 5 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 5/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 5/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
---
releases: [v1.10.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 5/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 5 minAvailable; Pending: 2 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 2 Pending, 5 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup a-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 5 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/5 tasks in gang unschedulable: pod group is not ready, 5 Binding, 5 minAvailable'
