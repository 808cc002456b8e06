v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: bfd58d82}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: bfd58d82}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: bfd58d82}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: bfd58d82}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: bfd58d82}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: bfd58d82}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: bfd58d82}
v1.15.1: {kubernetes: v1.34.3, runs: 7, digest: bfd58d82}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: bfd58d82}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/b-w: {plain: 2, shunned: 2}
  9s podgroup default/a minMember: 4
  9s podgroup default/a minResources: {cpu: 8.0, memory: 8589934592.0}
  9s podgroup default/a phase: Running
  9s podgroup default/b minMember: 4
  9s podgroup default/b minResources: {cpu: 16.0, memory: 8589934592.0}
  9s podgroup default/b phase: Running
  9s pods default/a-w: {Running: 4}
  9s pods default/b-w: {Running: 4}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  9s vcjob default/b phase: Running
  9s vcjob default/b retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4]
facts:
  9s nodes default/a-w: {liked: 2, plain: 2}
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/a-w: {liked: 3, plain: 1}
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'
