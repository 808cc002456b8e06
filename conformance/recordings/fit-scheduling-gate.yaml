v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: d343b33a}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: d343b33a}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: d343b33a}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: d343b33a}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: d343b33a}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: d343b33a}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d343b33a}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: d343b33a}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d343b33a}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/g minMember: 2
  9s podgroup default/g minResources: {}
  9s pods default/gated: {Pending: 1}
  19s podgroup default/g minMember: 2
  19s podgroup default/g minResources: {}
  19s podgroup default/g phase: Running
  19s pods default/gated: {Running: 1}
  19s pods default/open: {Running: 1}
messages:
- 'PodGroup g: Scheduled: pod group is ready'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/g phase: Inqueue
  9s pods default/open: {Pending: 1}
messages:
- 'PodGroup g: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod open: FailedScheduling: Pod default/open can possibly be assigned to n, once minAvailable is satisfied'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup g: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.8.2, v1.9.0]
facts:
  9s podgroup default/g phase: Running
  9s pods default/open: {Running: 1}
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Pod open: FailedScheduling: Pod default/open can possibly be assigned to n'
---
releases: [v1.13.0]
messages:
- 'PodGroup g: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
