v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: b4956336}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: b4956336}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: b4956336}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: b4956336}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: b4956336}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: b4956336}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: b4956336}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: b4956336}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s queue a state: Open
  9s queue b state: Open
  19s podgroup default/borrower minMember: 1
  19s podgroup default/borrower minResources: {cpu: 2.0}
  19s podgroup default/borrower phase: Running
  19s pods default/borrower: {Running: 1}
  19s queue a state: Open
  19s queue b state: Open
  29s evicted default/borrower: true
  29s podgroup default/owner minMember: 1
  29s podgroup default/owner minResources: {cpu: 2.0}
  29s podgroup default/owner phase: Running
  29s pods default/owner: {Running: 1}
  29s queue a state: Open
  29s queue b state: Open
  39s evicted default/borrower: true
  39s podgroup default/owner minMember: 1
  39s podgroup default/owner minResources: {cpu: 2.0}
  39s podgroup default/owner phase: Running
  39s pods default/owner: {Running: 1}
  39s queue a state: Open
  39s queue b state: Open
messages:
- 'Pod borrower: Evict: Pod is evicted, because of reclaim'
- 'PodGroup podgroup-UID: Evict: reclaim'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is owner: 0/221 nodes are unavailable: 221 Insufficient cpu.'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod owner: FailedScheduling: Pod default/owner can possibly be assigned to z-large, once resource is released'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
messages:
- 'Pod owner: FailedScheduling: Pod default/owner can possibly be assigned to z-large, once resource is released and minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
---
releases: [v1.14.4, v1.16.0-alpha.1]
messages:
- 'Pod owner: FailedScheduling: 0/221 nodes are unavailable: 221 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is owner: 0/221 nodes are unavailable: 221 Insufficient cpu.'
---
releases: [v1.13.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
---
releases: [v1.14.4]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
