v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: c0b1f39b}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: c0b1f39b}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: c0b1f39b}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: c0b1f39b}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: c0b1f39b}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: c0b1f39b}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: c0b1f39b}
v1.15.1: {kubernetes: v1.34.3, runs: 7, digest: c0b1f39b}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: c0b1f39b}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/together-ps: {c: 1}
  9s podgroup default/apart minMember: 3
  9s podgroup default/apart minResources: {cpu: 3.0, memory: 3221225472.0}
  9s podgroup default/apart phase: Running
  9s podgroup default/together minMember: 5
  9s podgroup default/together minResources: {cpu: 11.0, memory: 23622320128.0}
  9s podgroup default/together phase: Running
  9s pods default/apart-ps: {Running: 3}
  9s pods default/together-ps: {Running: 1}
  9s pods default/together-worker: {Running: 4}
  9s vcjob default/apart phase: Running
  9s vcjob default/apart retries: 0
  9s vcjob default/together phase: Running
  9s vcjob default/together retries: 0
messages:
- 'PodGroup apart-UID: Scheduled: pod group is ready'
- 'PodGroup apart-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup together-UID: Scheduled: pod group is ready'
- 'PodGroup together-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
---
releases: [v1.8.2, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/apart-ps: {a: 1, b: 1, c: 1}
  9s nodes default/together-worker: {c: 4}
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup apart-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
- 'PodGroup together-UID: Unschedulable: 0/5 tasks in gang unschedulable: pod group is ready, 5 Binding, 5 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job apart: PodGroupPending: PodGroup default:apart unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job together: PodGroupPending: PodGroup default:together unschedule,reason: 5/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job apart: PodGroupPending: PodGroup default:apart unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job together: PodGroupPending: PodGroup default:together unschedulable, reason: 5/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
---
releases: [v1.9.0]
facts:
  9s nodes default/together-worker: {b: 1, c: 3}
varies:
  9s nodes default/apart-ps: [{b: 1, c: 2}, {a: 1, c: 2}, {c: 3}]
---
releases: [v1.13.0]
messages:
- 'PodGroup apart-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
- 'PodGroup together-UID: Unschedulable: 0/5 tasks in gang unschedulable: pod group is not ready, 5 Binding, 5 minAvailable'
