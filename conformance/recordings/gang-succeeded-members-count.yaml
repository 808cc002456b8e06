v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 5c55e3a8}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 5c55e3a8}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 5c55e3a8}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 5c55e3a8}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 5c55e3a8}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 5c55e3a8}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 5c55e3a8}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 5c55e3a8}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 5c55e3a8}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/g minMember: 3
  9s podgroup default/g minResources: {}
  9s podgroup default/g phase: Running
  9s pods default/extra: {Pending: 1}
  9s pods default/long: {Running: 1}
  9s pods default/short: {Running: 2}
  19s podgroup default/g minMember: 3
  19s podgroup default/g minResources: {}
  19s podgroup default/g phase: Running
  19s pods default/extra: {Running: 1}
  19s pods default/long: {Running: 1}
  19s pods default/short: {Succeeded: 2}
  29s podgroup default/g minMember: 3
  29s podgroup default/g minResources: {}
  29s podgroup default/g phase: Running
  29s pods default/extra: {Running: 1}
  29s pods default/long: {Running: 1}
  29s pods default/short: {Succeeded: 2}
messages:
- 'PodGroup g: Scheduled: pod group is ready'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod extra: FailedScheduling: pod group is not ready, 1 Pending, 3 Running, 3 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod extra: FailedScheduling: pod group is ready, 1 Pending, 3 Running, 3 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup g: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Pod extra: FailedScheduling: all nodes are unavailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup g: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
---
releases: [v1.16.0-alpha.1]
messages:
- 'Pod extra: FailedScheduling: pod group is ready, 1 Pending, 1 Succeeded, 2 Running, 3 minAvailable; Pending: 1 Unschedulable'
