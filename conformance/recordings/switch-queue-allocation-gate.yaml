v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 37a145b7}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 37a145b7}
---
releases: [v1.14.4, v1.15.1]
facts:
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 4.0}
  9s podgroup default/first phase: Inqueue
  9s podgroup default/second minMember: 1
  9s podgroup default/second minResources: {cpu: 4.0}
  9s pods default/gated: {Pending: 1}
  9s queue spark state: Open
messages:
- 'PodGroup first: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.14.4]
facts:
  9s podgroup default/second phase: Running
  9s pods default/free: {Running: 1}
messages:
- 'PodGroup second: Scheduled: pod group is ready'
- 'PodGroup second: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.15.1]
facts:
  9s podgroup default/second phase: Pending
  9s pods default/free: {Pending: 1}
messages:
- 'Pod free: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup second: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup second: Unschedulable: queue resource quota insufficient: insufficient cpu'
