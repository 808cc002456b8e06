v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 85ecb186}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 85ecb186}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 85ecb186}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 85ecb186}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 85ecb186}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 85ecb186}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 85ecb186}
v1.15.1: {kubernetes: v1.34.3, runs: 4, digest: 85ecb186}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 85ecb186}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/full1: {r1-1: 1}
  9s nodes default/full2: {r2-1: 1}
  9s podgroup default/a minMember: 2
  9s podgroup default/a minResources: {cpu: 4.0}
  9s podgroup default/a phase: Running
  9s pods default/a-w: {Running: 2}
  9s pods default/full1: {Running: 1}
  9s pods default/full2: {Running: 1}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  19s nodes default/full1: {r1-1: 1}
  19s nodes default/full2: {r2-1: 1}
  19s podgroup default/a minMember: 2
  19s podgroup default/a minResources: {cpu: 4.0}
  19s podgroup default/a phase: Running
  19s pods default/a-w: {Running: 2}
  19s pods default/full1: {Running: 1}
  19s pods default/full2: {Running: 1}
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
incidents:
  unknown plugin network-topology-aware: Failed to get plugin network-topology-aware.
refused:
- "0s: 404 page not found"
- "0s: 404 page not found"
- "0s: 404 page not found"
- "0s: 404 page not found"
---
releases: [v1.9.0, v1.10.2, v1.11.2]
varies:
  9s nodes default/a-w: [{r0-0: 1, r0-1: 1}, {r0-0: 1, r2-0: 1}, {r0-1: 1, r2-0: 1}]
  19s nodes default/a-w: [{r0-0: 1, r0-1: 1}, {r0-0: 1, r2-0: 1}, {r0-1: 1, r2-0: 1}]
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/a-w: {r0-0: 1, r0-1: 1}
  19s nodes default/a-w: {r0-0: 1, r0-1: 1}
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.12.2, v1.13.0]
varies:
  9s nodes default/a-w: [{r1-0: 1, r2-0: 1}, {r0-0: 1, r0-1: 1}]
  19s nodes default/a-w: [{r1-0: 1, r2-0: 1}, {r0-0: 1, r0-1: 1}]
---
releases: [v1.14.4, v1.15.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable. Origin reason is a-w-1: In hyperNode rack2: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t match pod anti-affinity rules.'
---
releases: [v1.8.2]
varies:
  9s nodes default/a-w: [{r0-1: 1, r1-0: 1}, {r1-0: 1, r2-0: 1}]
  19s nodes default/a-w: [{r0-1: 1, r1-0: 1}, {r1-0: 1, r2-0: 1}]
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
---
releases: [v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
