v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: bce5890e}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: bce5890e}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: bce5890e}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: bce5890e}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: bce5890e}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: bce5890e}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: bce5890e}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: bce5890e}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: bce5890e}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 3
  9s podgroup default/a minResources: {cpu: 12.0, nvidia.com/gpu: 12.0}
  9s podgroup default/a phase: Running
  9s pods default/a-w: {Running: 3}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/a-w: {r1-n0: 1, r1-n1: 1, r1-n2: 1}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
incidents:
  unknown plugin network-topology-aware: Failed to get plugin network-topology-aware.
refused:
- "0s: 404 page not found"
- "0s: 404 page not found"
- "0s: 404 page not found"
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
---
releases: [v1.8.2, v1.9.0]
varies:
  9s nodes default/a-w: [{r0-n0: 1, r1-n0: 1, r1-n1: 1}, {r0-n1: 1, r1-n0: 1, r1-n1: 1}, {r0-n1: 1, r1-n0: 1, r1-n2: 1}]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.10.2]
varies:
  9s nodes default/a-w: [{r0-n1: 1, r1-n1: 1, r1-n2: 1}, {r0-n0: 1, r0-n1: 1, r1-n2: 1}, {r0-n0: 1, r1-n0: 1, r1-n2: 1}]
---
releases: [v1.11.2]
varies:
  9s nodes default/a-w: [{r0-n0: 1, r0-n1: 1, r1-n0: 1}, {r0-n0: 1, r0-n1: 1, r1-n1: 1}, {r0-n0: 1, r0-n1: 1, r1-n2: 1}]
---
releases: [v1.12.2]
messages:
- 'PodGroup a-c1a2cd8a-64f7-4d4d-9436-N: Scheduled: pod group is ready'
- 'PodGroup a-c1a2cd8a-64f7-4d4d-9436-N: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
