v1.7.0: {kubernetes: v1.25.3, runs: 5, digest: b4b07df0}
v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: b4b07df0}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: b4b07df0}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b4b07df0}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: b4b07df0}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b4b07df0}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: b4b07df0}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b4b07df0}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: b4b07df0}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b4b07df0}
---
releases: [v1.7.0, v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/above minMember: 5
  9s podgroup default/above minResources: {cpu: 14.0}
  9s podgroup default/above phase: Running
  9s podgroup default/below minMember: 3
  9s podgroup default/below minResources: {cpu: 12.0}
  9s podgroup default/below phase: Running
  9s pods default/above-master: {Running: 5}
  9s pods default/above-work: {Running: 3}
  9s pods default/below-master: {Running: 5}
  9s pods default/below-work: {Running: 3}
  9s vcjob default/above phase: Running
  9s vcjob default/above retries: 0
  9s vcjob default/below phase: Running
  9s vcjob default/below retries: 0
messages:
- 'PodGroup above-UID: Scheduled: pod group is ready'
- 'PodGroup above-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
- 'PodGroup below-UID: Scheduled: pod group is ready'
- 'PodGroup below-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.7.0, v1.8.2, v1.9.0]
messages:
- 'Job above: PodGroupPending: PodGroup default:above unschedule,reason: 5/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
- 'Job below: PodGroupPending: PodGroup default:below unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup above-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 5 minAvailable, 8 Binding'
- 'PodGroup below-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 3 minAvailable, 8 Binding'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job above: PodGroupPending: PodGroup default:above unschedulable, reason: 5/0 tasks in gang unschedulable: pod group is not ready, 5 minAvailable'
- 'Job below: PodGroupPending: PodGroup default:below unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup above-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 5 minAvailable, 8 Binding'
- 'PodGroup below-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 3 minAvailable, 8 Binding'
