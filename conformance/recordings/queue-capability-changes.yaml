v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 4953b70f}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 4953b70f}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 4953b70f}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 4953b70f}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 4953b70f}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 4953b70f}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 4953b70f}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 4953b70f}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 4953b70f}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 3
  9s podgroup default/a minResources: {cpu: 6.0}
  9s podgroup default/a phase: Pending
  9s queue q state: Open
  9s vcjob default/a phase: Pending
  9s vcjob default/a retries: 0
  19s podgroup default/a minMember: 3
  19s podgroup default/a minResources: {cpu: 6.0}
  19s podgroup default/a phase: Running
  19s pods default/a-w: {Running: 3}
  19s queue q state: Open
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 0
  29s podgroup default/a minMember: 3
  29s podgroup default/a minResources: {cpu: 6.0}
  29s podgroup default/a phase: Running
  29s podgroup default/b minMember: 1
  29s podgroup default/b minResources: {cpu: 1.0}
  29s podgroup default/b phase: Pending
  29s pods default/a-w: {Running: 3}
  29s queue q state: Open
  29s vcjob default/a phase: Running
  29s vcjob default/a retries: 0
  29s vcjob default/b phase: Pending
  29s vcjob default/b retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1]
messages:
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup a-UID: Unschedulable: queue resource quota insufficient'
- 'PodGroup b-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
---
releases: [v1.13.0, v1.14.4, v1.15.1]
messages:
- 'PodGroup b-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.12.2]
messages:
- 'PodDisruptionBudget keep: NoPods: No matching pods found'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
---
releases: [v1.16.0-alpha.1]
messages:
- 'PodGroup b-a7fb9668-f9b5-4abc-85a4-N: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-a7fb9668-f9b5-4abc-85a4-N: Unschedulable: queue resource quota insufficient: insufficient cpu'
