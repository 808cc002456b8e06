v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: bcb6562f}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: bcb6562f}
---
releases: [v1.10.2, v1.11.2]
facts:
  9s podgroup default/borrower minMember: 1
  9s podgroup default/borrower minResources: {}
  9s podgroup default/borrower phase: Running
  9s pods default/borrower: {Running: 3}
  9s queue a state: Open
  9s queue b state: Open
  19s podgroup default/borrower minMember: 1
  19s podgroup default/borrower minResources: {}
  19s podgroup default/borrower phase: Running
  19s podgroup default/large minMember: 1
  19s podgroup default/large minResources: {cpu: 5.0}
  19s queue a state: Open
  19s queue b state: Open
messages:
- 'PodGroup borrower: Scheduled: pod group is ready'
---
releases: [v1.10.2]
facts:
  19s podgroup default/large phase: Inqueue
  19s pods default/borrower: {Running: 3}
  19s pods default/large: {Pending: 1}
messages:
- 'Pod large: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.11.2]
facts:
  19s evicted default/borrower: true
  19s podgroup default/large phase: Running
  19s pods default/borrower: {Running: 1}
  19s pods default/large: {Running: 1}
messages:
- 'Pod borrower-N: Evict: Pod is evicted, because of reclaim'
- 'Pod large: FailedScheduling: Pod default/large can possibly be assigned to n, once resource is released'
- 'PodGroup borrower: Evict: reclaim'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
