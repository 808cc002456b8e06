v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 71357f67}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 71357f67}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 71357f67}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 71357f67}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 71357f67}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 71357f67}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 71357f67}
v1.15.1: {kubernetes: v1.34.3, runs: 7, digest: 71357f67}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 71357f67}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/a-w: {c: 1}
  9s nodes default/b-w: {b: 1}
  9s podgroup default/a minMember: 1
  9s podgroup default/a minResources: {cpu: 6.0, memory: 9663676416.0}
  9s podgroup default/a phase: Running
  9s podgroup default/b minMember: 1
  9s podgroup default/b minResources: {cpu: 1.0, memory: 32212254720.0}
  9s podgroup default/b phase: Running
  9s pods default/a-w: {Running: 1}
  9s pods default/b-w: {Running: 1}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  9s vcjob default/b phase: Running
  9s vcjob default/b retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
