v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 6b9717be}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 6b9717be}
---
releases: [v1.9.0, v1.10.2]
facts:
  9s podgroup default/borrower minMember: 1
  9s podgroup default/borrower minResources: {}
  9s podgroup default/borrower phase: Running
  9s pods default/borrower: {Running: 6}
  9s queue a state: Open
  9s queue b state: Open
  19s evicted default/borrower: true
  19s podgroup default/borrower minMember: 1
  19s podgroup default/borrower minResources: {}
  19s podgroup default/borrower phase: Running
  19s podgroup default/lender minMember: 1
  19s podgroup default/lender minResources: {cpu: 1.0}
  19s podgroup default/lender phase: Running
  19s pods default/borrower: {Running: 5}
  19s pods default/lender: {Running: 1}
  19s queue a state: Open
  19s queue b state: Open
messages:
- 'Pod borrower-N: Evict: Pod is evicted, because of reclaim'
- 'Pod lender: FailedScheduling: Pod default/lender can possibly be assigned to n-0, once resource is released'
- 'PodGroup borrower: Evict: reclaim'
- 'PodGroup borrower: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.9.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
---
releases: [v1.10.2]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is lender: 0/6 nodes are unavailable: 6 Insufficient cpu.'
