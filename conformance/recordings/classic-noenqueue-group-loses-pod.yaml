v1.7.0: {kubernetes: v1.25.3, runs: 5, digest: c35ddcb9}
v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: c35ddcb9}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: c35ddcb9}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: c35ddcb9}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: c35ddcb9}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: c35ddcb9}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: c35ddcb9}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: c35ddcb9}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: c35ddcb9}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: c35ddcb9}
---
releases: [v1.7.0, v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/g minMember: 2
  9s podgroup default/g minResources: {}
  9s podgroup default/g phase: Running
  9s pods default/g: {Running: 2}
  19s podgroup default/g minMember: 2
  19s podgroup default/g minResources: {}
  19s podgroup default/g phase: Unknown
  19s pods default/g: {Running: 1}
messages:
- 'PodGroup g: Scheduled: pod group is ready'
- 'PodGroup g: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Running, 2 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup g: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.10.2]
messages:
- 'Pod g-N: FailedScheduling: pod group is not ready, 1 Pending, 2 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup g: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 2 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.13.0]
messages:
- 'PodGroup g: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
