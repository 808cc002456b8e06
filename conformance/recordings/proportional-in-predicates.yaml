v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 29f45370}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 29f45370}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 29f45370}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 29f45370}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 29f45370}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 29f45370}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 29f45370}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 29f45370}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s podgroup default/large minMember: 1
  9s podgroup default/large minResources: {cpu: 4.0}
  9s podgroup default/small minMember: 1
  9s podgroup default/small minResources: {cpu: 1.0}
  9s podgroup default/small phase: Running
  9s pods default/small: {Running: 1}
  19s podgroup default/large minMember: 1
  19s podgroup default/large minResources: {cpu: 4.0}
  19s podgroup default/small minMember: 1
  19s podgroup default/small minResources: {cpu: 1.0}
  19s podgroup default/small phase: Running
  19s podgroup default/train minMember: 1
  19s podgroup default/train minResources: {cpu: 4.0, nvidia.com/gpu: 1.0}
  19s pods default/small: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
facts:
  9s podgroup default/large phase: Inqueue
  9s pods default/large: {Pending: 1}
  19s podgroup default/large phase: Inqueue
  19s podgroup default/train phase: Running
  19s pods default/large: {Pending: 1}
  19s pods default/train: {Running: 1}
messages:
- 'Pod large: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod large: FailedScheduling: 0/1 nodes are unavailable: 1 proportional of resource nvidia.com/gpu check failed.'
---
releases: [v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is large: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is large: 0/1 nodes are unavailable: 1 proportional of resource nvidia.com/gpu check failed.'
---
releases: [v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s podgroup default/large phase: Running
  9s pods default/large: {Running: 1}
  19s podgroup default/large phase: Running
  19s podgroup default/train phase: Inqueue
  19s pods default/large: {Running: 1}
  19s pods default/train: {Pending: 1}
messages:
- 'Pod train: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is train: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.14.4, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
