v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 0b6c1d38}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 0b6c1d38}
---
releases: [v1.11.2, v1.12.2]
facts:
  9s podgroup default/borrower minMember: 1
  9s podgroup default/borrower minResources: {cpu: 4.0}
  9s podgroup default/borrower phase: Running
  9s pods default/borrower-w: {Running: 2}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/borrower phase: Running
  9s vcjob default/borrower retries: 0
  19s podgroup default/borrower minMember: 1
  19s podgroup default/borrower minResources: {cpu: 4.0}
  19s podgroup default/borrower phase: Running
  19s podgroup default/owner minMember: 1
  19s podgroup default/owner minResources: {cpu: 4.0}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/borrower phase: Running
  19s vcjob default/borrower retries: 0
  19s vcjob default/owner retries: 0
messages:
- 'PodGroup borrower-UID: Scheduled: pod group is ready'
- 'PodGroup borrower-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup owner-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.11.2]
facts:
  19s evicted default/borrower-w: true
  19s podgroup default/owner phase: Running
  19s pods default/borrower-w: {Pending: 1, Running: 1}
  19s pods default/owner-w: {Running: 1}
  19s vcjob default/owner phase: Running
messages:
- 'Pod borrower-w-N: Evict: Pod is evicted, because of reclaim'
- 'Pod borrower-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 Running, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod owner-w-N: FailedScheduling: Pod default/owner-w-N can possibly be assigned to node-a, once resource is released'
- 'PodGroup borrower-UID: Evict: reclaim'
- 'PodGroup owner-UID: Scheduled: pod group is ready'
- 'PodGroup owner-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is owner-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.12.2]
facts:
  19s podgroup default/owner phase: Inqueue
  19s pods default/borrower-w: {Running: 2}
  19s pods default/owner-w: {Pending: 1}
  19s vcjob default/owner phase: Pending
messages:
- 'Pod owner-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup owner-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is owner-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
