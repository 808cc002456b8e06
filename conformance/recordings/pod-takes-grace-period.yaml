v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b656b4c9}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: b656b4c9}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/next minMember: 1
  9s podgroup default/next minResources: {cpu: 3.0}
  9s podgroup default/next phase: Pending
  9s podgroup default/slow minMember: 1
  9s podgroup default/slow minResources: {cpu: 3.0}
  9s podgroup default/slow phase: Running
  9s pods default/next: {Pending: 1}
  9s pods default/slow: {Running: 1}
  19s podgroup default/next minMember: 1
  19s podgroup default/next minResources: {cpu: 3.0}
  19s podgroup default/next phase: Pending
  19s podgroup default/slow minMember: 1
  19s podgroup default/slow minResources: {cpu: 3.0}
  19s podgroup default/slow phase: Pending
  19s pods default/next: {Pending: 1}
  19s pods default/slow: {Terminating: 1}
  29s podgroup default/next minMember: 1
  29s podgroup default/next minResources: {cpu: 3.0}
  29s podgroup default/next phase: Running
  29s pods default/next: {Running: 1}
messages:
- 'Pod next: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.10.2]
messages:
- 'PodGroup podgroup-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.15.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: resource in cluster is overused: overused cpu'
