v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 74e414bd}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 74e414bd}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 74e414bd}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 74e414bd}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 74e414bd}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 74e414bd}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 74e414bd}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 74e414bd}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 74e414bd}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 4
  9s podgroup default/a minResources: {cpu: 4.0}
  9s podgroup default/a phase: Inqueue
  9s podgroup default/b minMember: 4
  9s podgroup default/b minResources: {cpu: 4.0}
  9s podgroup default/b phase: Inqueue
  9s pods default/a-w: {Pending: 4}
  9s pods default/b-w: {Pending: 4}
  9s pods default/blocker: {Running: 1}
  9s vcjob default/a phase: Pending
  9s vcjob default/a retries: 0
  9s vcjob default/b phase: Pending
  9s vcjob default/b retries: 0
  19s podgroup default/a minMember: 4
  19s podgroup default/a minResources: {cpu: 4.0}
  19s podgroup default/a phase: Inqueue
  19s podgroup default/b minMember: 4
  19s podgroup default/b minResources: {cpu: 4.0}
  19s podgroup default/b phase: Inqueue
  19s pods default/a-w: {Pending: 1, Running: 3}
  19s pods default/b-w: {Pending: 1, Running: 3}
  19s vcjob default/a phase: Pending
  19s vcjob default/a retries: 0
  19s vcjob default/b phase: Pending
  19s vcjob default/b retries: 0
messages:
- 'Pod a-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Binding, 4 minAvailable; Pending: 1 Unschedulable. Origin reason is a-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Running, 4 minAvailable; Pending: 1 Unschedulable. Origin reason is a-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Binding, 4 minAvailable; Pending: 1 Unschedulable. Origin reason is b-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Running, 4 minAvailable; Pending: 1 Unschedulable. Origin reason is b-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod a-w-N: FailedScheduling: Task a-w-N with role spec w has already predicated failed, skip'
- 'Pod b-w-N: FailedScheduling: Task b-w-N with role spec w has already predicated failed, skip'
- 'PodGroup a-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is a-w-2: Task a-w-N with role spec w has already predicated failed, skip'
- 'PodGroup a-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is a-w-3: Task a-w-N with role spec w has already predicated failed, skip'
- 'PodGroup b-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is b-w-2: Task b-w-N with role spec w has already predicated failed, skip'
- 'PodGroup b-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is b-w-3: Task b-w-N with role spec w has already predicated failed, skip'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Pod a-w-N: FailedScheduling: all nodes are unavailable'
- 'Pod b-w-N: FailedScheduling: all nodes are unavailable'
- 'PodGroup a-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Binding, 4 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup a-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Running, 4 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup a-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Binding, 4 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Running, 4 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
---
releases: [v1.14.4, v1.15.1]
messages:
- 'PodGroup a-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is a-w-1: Task a-w-N with role spec w has already predicated failed, skip'
---
releases: [v1.14.4]
messages:
- 'Pod a-w-N: FailedScheduling: Pod default/a-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'PodGroup a-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Pipelined, 4 minAvailable; Pending: 1 Unschedulable. Origin reason is a-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Unschedulable: 1/4 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 Pipelined, 4 minAvailable; Pending: 1 Unschedulable. Origin reason is b-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.15.1]
messages:
- 'PodGroup b-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is b-w-1: Task b-w-N with role spec w has already predicated failed, skip'
