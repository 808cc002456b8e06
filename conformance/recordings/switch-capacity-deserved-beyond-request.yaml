v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: aa9e2039}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: aa9e2039}
---
releases: [v1.11.2, v1.12.2]
facts:
  9s podgroup default/a-first minMember: 1
  9s podgroup default/a-first minResources: {cpu: 2.0}
  9s podgroup default/a-first phase: Running
  9s podgroup default/a-next minMember: 1
  9s podgroup default/a-next minResources: {cpu: 2.0}
  9s podgroup default/a-next phase: Inqueue
  9s podgroup default/b-first minMember: 1
  9s podgroup default/b-first minResources: {cpu: 2.0}
  9s podgroup default/b-first phase: Running
  9s podgroup default/b-next minMember: 1
  9s podgroup default/b-next minResources: {cpu: 2.0}
  9s podgroup default/b-next phase: Inqueue
  9s podgroup default/short minMember: 1
  9s podgroup default/short minResources: {cpu: 2.0}
  9s podgroup default/short phase: Running
  9s pods default/a-first-w: {Running: 1}
  9s pods default/a-next-w: {Pending: 1}
  9s pods default/b-first-w: {Running: 1}
  9s pods default/b-next-w: {Pending: 2}
  9s pods default/short-w: {Running: 1}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/a-first phase: Running
  9s vcjob default/a-first retries: 0
  9s vcjob default/a-next phase: Pending
  9s vcjob default/a-next retries: 0
  9s vcjob default/b-first phase: Running
  9s vcjob default/b-first retries: 0
  9s vcjob default/b-next phase: Pending
  9s vcjob default/b-next retries: 0
  9s vcjob default/short phase: Running
  9s vcjob default/short retries: 0
  19s podgroup default/a-first minMember: 1
  19s podgroup default/a-first minResources: {cpu: 2.0}
  19s podgroup default/a-first phase: Running
  19s podgroup default/a-next minMember: 1
  19s podgroup default/a-next minResources: {cpu: 2.0}
  19s podgroup default/b-first minMember: 1
  19s podgroup default/b-first minResources: {cpu: 2.0}
  19s podgroup default/b-first phase: Running
  19s podgroup default/b-next minMember: 1
  19s podgroup default/b-next minResources: {cpu: 2.0}
  19s pods default/a-first-w: {Running: 1}
  19s pods default/b-first-w: {Running: 1}
  19s pods default/short-w: {Succeeded: 1}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/a-first phase: Running
  19s vcjob default/a-first retries: 0
  19s vcjob default/a-next retries: 0
  19s vcjob default/b-first phase: Running
  19s vcjob default/b-first retries: 0
  19s vcjob default/b-next retries: 0
  19s vcjob default/short phase: Completed
  19s vcjob default/short retries: 0
messages:
- 'Job a-next: PodGroupPending: PodGroup default:a-next unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is a-next-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job b-next: PodGroupPending: PodGroup default:b-next unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable. Origin reason is b-next-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod a-next-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-next-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-next-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable. Origin reason is b-next-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-first-UID: Scheduled: pod group is ready'
- 'PodGroup a-first-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup a-next-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup a-next-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is a-next-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-first-UID: Scheduled: pod group is ready'
- 'PodGroup b-first-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-next-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-next-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Pending; Pending: 2 Unschedulable. Origin reason is b-next-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup short-UID: Scheduled: pod group is ready'
- 'PodGroup short-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.11.2]
facts:
  19s podgroup default/a-next phase: Inqueue
  19s podgroup default/b-next phase: Running
  19s pods default/a-next-w: {Pending: 1}
  19s pods default/b-next-w: {Pending: 1, Running: 1}
  19s vcjob default/a-next phase: Pending
  19s vcjob default/b-next phase: Running
messages:
- 'Job a-first: PodGroupPending: PodGroup default:a-first unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job a-next: PodGroupPending: PodGroup default:a-next unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b-first: PodGroupPending: PodGroup default:b-first unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b-next: PodGroupPending: PodGroup default:b-next unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job short: PodGroupPending: PodGroup default:short unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-next-UID: Scheduled: pod group is ready'
---
releases: [v1.12.2]
facts:
  19s podgroup default/a-next phase: Running
  19s podgroup default/b-next phase: Inqueue
  19s pods default/a-next-w: {Running: 1}
  19s pods default/b-next-w: {Pending: 2}
  19s vcjob default/a-next phase: Running
  19s vcjob default/b-next phase: Pending
messages:
- 'PodGroup a-next-UID: Scheduled: pod group is ready'
