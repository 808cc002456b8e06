v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: daa8946f}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: daa8946f}
---
releases: [v1.10.2, v1.11.2]
facts:
  9s podgroup default/borrower minMember: 1
  9s podgroup default/borrower minResources: {cpu: 2.0}
  9s podgroup default/borrower phase: Running
  9s pods default/borrower-w: {Running: 4}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/borrower phase: Running
  9s vcjob default/borrower retries: 0
  19s podgroup default/borrower minMember: 1
  19s podgroup default/borrower minResources: {cpu: 2.0}
  19s podgroup default/borrower phase: Running
  19s podgroup default/owner minMember: 1
  19s podgroup default/owner minResources: {cpu: 2.0, memory: 1073741824.0}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/borrower phase: Running
  19s vcjob default/borrower retries: 0
  19s vcjob default/owner retries: 0
messages:
- 'Job borrower: PodGroupPending: PodGroup default:borrower unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job owner: PodGroupPending: PodGroup default:owner unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job owner: PodGroupPending: PodGroup default:owner unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is owner-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod owner-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup borrower-UID: Scheduled: pod group is ready'
- 'PodGroup borrower-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup owner-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup owner-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is owner-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.10.2]
facts:
  19s podgroup default/owner phase: Inqueue
  19s pods default/borrower-w: {Running: 4}
  19s pods default/owner-w: {Pending: 1}
  19s vcjob default/owner phase: Pending
---
releases: [v1.11.2]
facts:
  19s evicted default/borrower-w: true
  19s podgroup default/owner phase: Running
  19s pods default/borrower-w: {Pending: 1, Running: 3}
  19s pods default/owner-w: {Running: 1}
  19s vcjob default/owner phase: Running
messages:
- 'Pod borrower-w-N: Evict: Pod is evicted, because of reclaim'
- 'Pod borrower-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable, 3 Running; Pending: 1 Unschedulable'
- 'PodGroup borrower-UID: Evict: reclaim'
- 'PodGroup owner-UID: Scheduled: pod group is ready'
