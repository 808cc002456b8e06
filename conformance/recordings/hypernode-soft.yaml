v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 455e6d0d}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 455e6d0d}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 455e6d0d}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 455e6d0d}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 455e6d0d}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 455e6d0d}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 455e6d0d}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 455e6d0d}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 455e6d0d}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/a-w: {r0-n0: 1, r0-n1: 1, r1-n0: 1, r1-n1: 1}
  9s podgroup default/a minMember: 4
  9s podgroup default/a minResources: {cpu: 16.0, nvidia.com/gpu: 16.0}
  9s podgroup default/a phase: Running
  9s pods default/a-w: {Running: 4}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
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
- 'PodGroup a-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'
