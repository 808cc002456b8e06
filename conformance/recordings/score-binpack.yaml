v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: c7bbf37c}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: c7bbf37c}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: c7bbf37c}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: c7bbf37c}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: c7bbf37c}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: c7bbf37c}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: c7bbf37c}
v1.15.1: {kubernetes: v1.34.3, runs: 7, digest: c7bbf37c}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: c7bbf37c}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/a-w: {a: 3, b: 4}
  9s podgroup default/a minMember: 7
  9s podgroup default/a minResources: {cpu: 21.0, memory: 37580963840.0}
  9s podgroup default/a phase: Running
  9s pods default/a-w: {Running: 7}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 7 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/7 tasks in gang unschedulable: pod group is ready, 7 Binding, 7 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 7/0 tasks in gang unschedulable: pod group is not ready, 7 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 7/0 tasks in gang unschedulable: pod group is not ready, 7 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/7 tasks in gang unschedulable: pod group is not ready, 7 Binding, 7 minAvailable'
