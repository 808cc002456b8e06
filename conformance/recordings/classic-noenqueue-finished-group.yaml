v1.7.0: {kubernetes: v1.25.3, runs: 5, digest: 282f0c87}
v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 282f0c87}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 282f0c87}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 282f0c87}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 282f0c87}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 282f0c87}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 282f0c87}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 282f0c87}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 282f0c87}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 282f0c87}
---
releases: [v1.7.0, v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/done minMember: 2
  9s podgroup default/done minResources: {}
  9s podgroup default/done phase: Running
  9s podgroup default/live minMember: 1
  9s podgroup default/live minResources: {}
  9s podgroup default/live phase: Running
  9s pods default/done: {Running: 2}
  9s pods default/live: {Running: 1}
  19s podgroup default/done minMember: 2
  19s podgroup default/done minResources: {}
  19s podgroup default/live minMember: 1
  19s podgroup default/live minResources: {}
  19s podgroup default/live phase: Running
  19s pods default/done: {Succeeded: 2}
  19s pods default/live: {Running: 1}
  29s podgroup default/done minMember: 2
  29s podgroup default/done minResources: {}
  29s podgroup default/live minMember: 1
  29s podgroup default/live minResources: {}
  29s podgroup default/live phase: Running
  29s pods default/done: {Succeeded: 2}
  29s pods default/live: {Running: 1}
messages:
- 'PodGroup done: Scheduled: pod group is ready'
- 'PodGroup live: Scheduled: pod group is ready'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s podgroup default/done phase: Completed
  29s podgroup default/done phase: Completed
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup done: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
- 'PodGroup live: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.7.0]
facts:
  19s podgroup default/done phase: Running
  29s podgroup default/done phase: Running
---
releases: [v1.12.2]
messages:
- 'PodGroup done: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup done: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
- 'PodGroup live: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
