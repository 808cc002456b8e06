v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 66b5bc64}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 66b5bc64}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 66b5bc64}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 66b5bc64}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 66b5bc64}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 66b5bc64}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 66b5bc64}
v1.15.1: {kubernetes: v1.34.3, runs: 4, digest: 66b5bc64}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 66b5bc64}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 1
  9s podgroup default/a minResources: {cpu: 4.0, memory: 4294967296.0}
  9s podgroup default/a phase: Running
  9s podgroup default/b minMember: 1
  9s podgroup default/b minResources: {cpu: 4.0, memory: 4294967296.0}
  9s podgroup default/b phase: Running
  9s pods default/a-w: {Running: 1}
  9s pods default/b-w: {Running: 1}
  9s queue a state: Open
  9s queue b state: Open
  9s queue c state: Open
  9s queue team state: Open
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  9s vcjob default/b phase: Running
  9s vcjob default/b retries: 0
  19s podgroup default/a minMember: 1
  19s podgroup default/a minResources: {cpu: 4.0, memory: 4294967296.0}
  19s podgroup default/a phase: Running
  19s podgroup default/b minMember: 1
  19s podgroup default/b minResources: {cpu: 4.0, memory: 4294967296.0}
  19s podgroup default/b phase: Running
  19s podgroup default/c minMember: 1
  19s podgroup default/c minResources: {cpu: 2.0, memory: 2147483648.0}
  19s pods default/a-w: {Running: 1}
  19s pods default/b-w: {Running: 1}
  19s queue a state: Open
  19s queue b state: Open
  19s queue c state: Open
  19s queue team state: Open
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 0
  19s vcjob default/b phase: Running
  19s vcjob default/b retries: 0
  19s vcjob default/c retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup c-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s vcjob default/c phase: Pending
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s podgroup default/c phase: Pending
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup c-UID: Unschedulable: queue resource quota insufficient: insufficient cpu, insufficient memory'
---
releases: [v1.8.2, v1.9.0, v1.10.2]
facts:
  19s podgroup default/c phase: Running
  19s pods default/c-w: {Running: 1}
  19s vcjob default/c phase: Running
messages:
- 'PodGroup c-UID: Scheduled: pod group is ready'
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
- 'Job c: PodGroupPending: PodGroup default:c unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job c: PodGroupPending: PodGroup default:c unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2]
incidents:
  unknown plugin capacity: Failed to get plugin capacity.
---
releases: [v1.11.2]
facts:
  19s podgroup default/c phase: Inqueue
  19s pods default/c-w: {Pending: 1}
messages:
- 'Job c: PodGroupPending: PodGroup default:c unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod c-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup c-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.12.2]
messages:
- 'PodGroup c-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
