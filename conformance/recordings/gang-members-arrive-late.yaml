v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 30b49bdd}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 30b49bdd}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 30b49bdd}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 30b49bdd}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 30b49bdd}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 30b49bdd}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 30b49bdd}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 30b49bdd}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 30b49bdd}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/g minMember: 3
  9s podgroup default/g minResources: {}
  9s podgroup default/g phase: Inqueue
  9s pods default/early: {Pending: 2}
  19s podgroup default/g minMember: 3
  19s podgroup default/g minResources: {}
  19s podgroup default/g phase: Running
  19s pods default/early: {Running: 2}
  19s pods default/late: {Running: 2}
messages:
- 'PodGroup g: Scheduled: pod group is ready'
- 'PodGroup g: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup g: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 3 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod early-N: FailedScheduling: pod group is not ready, 2 Pending, 3 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup g: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 3 minAvailable, 4 Binding'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Pod early-N: FailedScheduling: 3/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 3 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.13.0]
messages:
- 'PodGroup g: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 3 minAvailable, 4 Binding'
