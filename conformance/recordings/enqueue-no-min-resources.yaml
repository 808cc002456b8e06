v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 5b3cc88f}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 5b3cc88f}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 5b3cc88f}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 5b3cc88f}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 5b3cc88f}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 5b3cc88f}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 5b3cc88f}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 5b3cc88f}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 5b3cc88f}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/bare minMember: 2
  9s podgroup default/bare minResources: {}
  9s podgroup default/bare phase: Inqueue
  9s podgroup default/stated minMember: 2
  9s podgroup default/stated minResources: {cpu: 4.0}
  9s podgroup default/stated phase: Pending
  9s pods default/p: {Pending: 2}
  9s pods default/s: {Pending: 2}
  9s queue q state: Open
messages:
- 'PodGroup bare: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup bare: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable'
- 'PodGroup stated: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup stated: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod p-N: FailedScheduling: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable'
- 'Pod s-N: FailedScheduling: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup stated: Unschedulable: queue resource quota insufficient'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod p-N: FailedScheduling: Pod default/p-N can possibly be assigned to n, once minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod p-N: FailedScheduling: Pod default/p-N can possibly be assigned to n'
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup stated: Unschedulable: queue resource quota insufficient: insufficient cpu'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Pod p-N: FailedScheduling: 1/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable'
- 'Pod s-N: FailedScheduling: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.9.0]
messages:
- 'Pod p-N: FailedScheduling: 2/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 2 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup bare: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 2 minAvailable; Pending: 1 Unschedulable'
