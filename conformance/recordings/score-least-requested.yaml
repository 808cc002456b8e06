v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 3162ad61}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 3162ad61}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 3162ad61}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 3162ad61}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 3162ad61}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 3162ad61}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3162ad61}
v1.15.1: {kubernetes: v1.34.3, runs: 7, digest: 3162ad61}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3162ad61}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/a-w: {a: 2, b: 3, c: 3}
  9s podgroup default/a minMember: 8
  9s podgroup default/a minResources: {cpu: 16.0, memory: 42949672960.0}
  9s podgroup default/a phase: Running
  9s pods default/a-w: {Running: 8}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 8 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 8 Binding, 8 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 8/0 tasks in gang unschedulable: pod group is not ready, 8 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 8/0 tasks in gang unschedulable: pod group is not ready, 8 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 8 Binding, 8 minAvailable'
