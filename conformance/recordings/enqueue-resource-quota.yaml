v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: b0e9e9bc}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: b0e9e9bc}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: b0e9e9bc}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: b0e9e9bc}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: b0e9e9bc}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: b0e9e9bc}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b0e9e9bc}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: b0e9e9bc}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b0e9e9bc}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 2
  9s podgroup default/a minResources: {cpu: 4.0}
  9s podgroup default/a phase: Running
  9s pods default/a-w: {Running: 2}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  19s podgroup default/a minMember: 2
  19s podgroup default/a minResources: {cpu: 4.0}
  19s podgroup default/a phase: Running
  19s podgroup default/b minMember: 2
  19s podgroup default/b minResources: {cpu: 4.0}
  19s podgroup default/b phase: Pending
  19s pods default/a-w: {Running: 2}
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 0
  19s vcjob default/b phase: Pending
  19s vcjob default/b retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup b-UID: Unschedulable: resource quota insufficient, requested: map[cpu:{{4 0} {<nil>} 4 DecimalSI}], used: map[cpu:{{4 0} {<nil>} 4 DecimalSI}], limited: map[cpu:{{5 0} {<nil>} 5 DecimalSI}]'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
