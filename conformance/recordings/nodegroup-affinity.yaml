v1.8.2: {kubernetes: v1.34.3, runs: 12, digest: 477e77c2}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 477e77c2}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 477e77c2}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 477e77c2}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 477e77c2}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 477e77c2}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 477e77c2}
v1.15.1: {kubernetes: v1.34.3, runs: 7, digest: 477e77c2}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 477e77c2}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 4
  9s podgroup default/a minResources: {cpu: 8.0}
  9s podgroup default/a phase: Running
  9s podgroup default/plain minMember: 1
  9s podgroup default/plain minResources: {cpu: 3.0}
  9s pods default/a-w: {Running: 4}
  9s queue tied state: Open
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  9s vcjob default/plain retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup plain-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/a-w: {g1: 1, g2: 3}
  9s podgroup default/plain phase: Inqueue
  9s pods default/plain-w: {Pending: 1}
  9s vcjob default/plain phase: Pending
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job plain: PodGroupPending: PodGroup default:plain unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is plain-w-0: 0/3 nodes are unavailable: 1 node group label not found, 2 Insufficient cpu.'
- 'Pod plain-w-N: FailedScheduling: 0/3 nodes are unavailable: 1 node group label not found, 2 Insufficient cpu.'
- 'PodGroup plain-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is plain-w-0: 0/3 nodes are unavailable: 1 node group label not found, 2 Insufficient cpu.'
---
releases: [v1.10.2, v1.11.2, v1.12.2]
messages:
- 'Job plain: PodGroupPending: PodGroup default:plain unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is plain-w-0: 0/3 nodes are unavailable: 1 node not satisfy, 2 Insufficient cpu.'
- 'Pod plain-w-N: FailedScheduling: 0/3 nodes are unavailable: 1 node not satisfy, 2 Insufficient cpu.'
- 'PodGroup plain-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is plain-w-0: 0/3 nodes are unavailable: 1 node not satisfy, 2 Insufficient cpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job plain: PodGroupPending: PodGroup default:plain unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job plain: PodGroupPending: PodGroup default:plain unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2]
incidents:
  unknown plugin nodegroup: Failed to get plugin nodegroup.
varies:
  9s nodes default/a-w: [{bare: 1, g1: 2, g2: 1}, {bare: 1, g2: 3}, {bare: 1, g1: 1, g2: 2}, {g1: 1, g2: 3}]
  9s nodes default/plain-w: [{g2: 1}, {g1: 1}, null, {bare: 1}]
  9s podgroup default/plain phase: [Running, Inqueue]
  9s pods default/plain-w: [{Running: 1}, {Pending: 1}]
  9s vcjob default/plain phase: [Running, Pending]
messages:
- 'PodGroup plain-UID: Scheduled: pod group is ready'
---
releases: [v1.9.0]
messages:
- 'Job plain: PodGroupPending: PodGroup default:plain unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod plain-w-N: FailedScheduling: 0/3 nodes are unavailable: 1 <nodegroup> predicates Task <default/plain-w-0> on Node <bare> of nodegroup <> failed <not satisfy>, 2 Insufficient cpu.'
- 'PodGroup plain-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'
