v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 3ad76c69}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 3ad76c69}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 3ad76c69}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 3ad76c69}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 3ad76c69}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 3ad76c69}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3ad76c69}
v1.15.1: {kubernetes: v1.34.3, runs: 7, digest: 3ad76c69}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3ad76c69}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/cpu minMember: 5
  9s podgroup default/cpu minResources: {cpu: 15.0}
  9s podgroup default/cpu phase: Running
  9s podgroup default/gpu minMember: 6
  9s podgroup default/gpu minResources: {cpu: 6.0, nvidia.com/gpu: 6.0}
  9s podgroup default/gpu phase: Running
  9s pods default/cpu-w: {Running: 5}
  9s pods default/gpu-w: {Running: 6}
  9s vcjob default/cpu phase: Running
  9s vcjob default/cpu retries: 0
  9s vcjob default/gpu phase: Running
  9s vcjob default/gpu retries: 0
messages:
- 'PodGroup gpu-UID: Scheduled: pod group is ready'
- 'PodGroup gpu-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup cpu-UID: Scheduled: pod group is ready'
- 'PodGroup cpu-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
incidents:
  unknown plugin resource-strategy-fit: Failed to get plugin resource-strategy-fit.
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/cpu-w: {a: 4, b: 1}
  9s nodes default/gpu-w: {a: 1, b: 5}
---
releases: [v1.10.2, v1.11.2, v1.12.2]
varies:
  9s nodes default/cpu-w: [{a: 2, b: 3}, {a: 5}, {a: 4, b: 1}]
  9s nodes default/gpu-w: [{a: 2, b: 4}, {a: 4, b: 2}, {a: 5, b: 1}]
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup cpu-UID: Unschedulable: 0/5 tasks in gang unschedulable: pod group is ready, 5 Binding, 5 minAvailable'
- 'PodGroup gpu-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is ready, 6 Binding, 6 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job cpu: PodGroupPending: PodGroup default:cpu unschedule,reason: 5/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
- 'Job gpu: PodGroupPending: PodGroup default:gpu unschedule,reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job cpu: PodGroupPending: PodGroup default:cpu unschedulable, reason: 5/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
- 'Job gpu: PodGroupPending: PodGroup default:gpu unschedulable, reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
---
releases: [v1.8.2]
varies:
  9s nodes default/cpu-w: [{a: 1, b: 4}, {a: 2, b: 3}]
  9s nodes default/gpu-w: [{a: 3, b: 3}, {a: 5, b: 1}]
---
releases: [v1.9.0]
varies:
  9s nodes default/cpu-w: [{a: 2, b: 3}, {a: 3, b: 2}, {a: 4, b: 1}]
  9s nodes default/gpu-w: [{a: 3, b: 3}, {a: 5, b: 1}, {a: 1, b: 5}]
---
releases: [v1.10.2]
messages:
- 'PodGroup cpu-7c8aafd7-e83e-4b23-a1e0-N: Scheduled: pod group is ready'
- 'PodGroup cpu-7c8aafd7-e83e-4b23-a1e0-N: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup cpu-UID: Unschedulable: 0/5 tasks in gang unschedulable: pod group is not ready, 5 Binding, 5 minAvailable'
- 'PodGroup gpu-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is not ready, 6 Binding, 6 minAvailable'
