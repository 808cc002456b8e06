v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: b12d388d}
---
releases: [v1.11.2]
facts:
  9s podgroup default/cheap minMember: 1
  9s podgroup default/cheap minResources: {cpu: 1.0}
  9s podgroup default/cheap phase: Running
  9s pods default/cheap: {Running: 1}
  19s podgroup default/cheap minMember: 1
  19s podgroup default/cheap minResources: {cpu: 1.0}
  19s podgroup default/cheap phase: Running
  19s podgroup default/polite minMember: 1
  19s podgroup default/polite minResources: {cpu: 1.0}
  19s podgroup default/polite phase: Inqueue
  19s pods default/cheap: {Running: 1}
  19s pods default/polite: {Pending: 1}
messages:
- 'Pod polite: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is polite: 0/1 nodes are unavailable: 1 Insufficient cpu.'
