v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: b12d388d}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: b12d388d}
---
releases: [v1.10.2, v1.11.2]
facts:
  9s podgroup default/cheap minMember: 1
  9s podgroup default/cheap minResources: {cpu: 1.0}
  9s podgroup default/cheap phase: Running
  9s pods default/cheap: {Running: 1}
  19s podgroup default/polite minMember: 1
  19s podgroup default/polite minResources: {cpu: 1.0}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.10.2]
facts:
  19s evicted default/cheap: true
  19s podgroup default/polite phase: Running
  19s pods default/polite: {Running: 1}
messages:
- 'Pod cheap: Evict: Pod is evicted, because of preempt'
- 'Pod polite: FailedScheduling: Pod default/polite can possibly be assigned to n, once resource is released'
- 'PodGroup podgroup-UID: Evict: preempt'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is polite: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
---
releases: [v1.11.2]
facts:
  19s podgroup default/cheap minMember: 1
  19s podgroup default/cheap minResources: {cpu: 1.0}
  19s podgroup default/cheap phase: Running
  19s podgroup default/polite phase: Inqueue
  19s pods default/cheap: {Running: 1}
  19s pods default/polite: {Pending: 1}
messages:
- 'Pod polite: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is polite: 0/1 nodes are unavailable: 1 Insufficient cpu.'
