v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: ae56ed4b}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: ae56ed4b}
---
releases: [v1.14.4, v1.15.1]
facts:
  9s podgroup default/partly minMember: 3
  9s podgroup default/partly minResources: {cpu: 6.0}
  9s podgroup default/partly phase: Inqueue
  9s pods default/partly-w: {Pending: 1, Running: 2}
  9s vcjob default/partly phase: Pending
  9s vcjob default/partly retries: 0
  19s podgroup default/partly minMember: 3
  19s podgroup default/partly minResources: {cpu: 6.0}
  19s podgroup default/partly phase: Inqueue
  19s podgroup default/small minMember: 1
  19s podgroup default/small minResources: {cpu: 1.0}
  19s pods default/partly-w: {Pending: 1, Running: 2}
  19s vcjob default/partly phase: Pending
  19s vcjob default/partly retries: 0
  19s vcjob default/small retries: 0
messages:
- 'Pod partly-w-N: FailedScheduling: 0/4 nodes are unavailable: 4 Insufficient cpu.'
- 'PodGroup partly-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup partly-UID: Unschedulable: 1/3 tasks in gang unschedulable: pod group is not ready, 1 Pending, 2 Binding, 3 minAvailable; Pending: 1 Unschedulable. Origin reason is partly-w-2: 0/4 nodes are unavailable: 4 Insufficient cpu.'
- 'PodGroup partly-UID: Unschedulable: 1/3 tasks in gang unschedulable: pod group is not ready, 1 Pending, 2 Running, 3 minAvailable; Pending: 1 Unschedulable. Origin reason is partly-w-2: 0/4 nodes are unavailable: 4 Insufficient cpu.'
- 'PodGroup small-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.14.4]
facts:
  19s podgroup default/small phase: Pending
  19s vcjob default/small phase: Pending
messages:
- 'PodGroup small-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
---
releases: [v1.15.1]
facts:
  19s podgroup default/small phase: Running
  19s pods default/small-w: {Running: 1}
  19s vcjob default/small phase: Running
messages:
- 'PodGroup small-UID: Scheduled: pod group is ready'
- 'PodGroup small-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
