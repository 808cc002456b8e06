v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: e0fd9679}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: e0fd9679}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/guest minMember: 1
  9s podgroup default/guest minResources: {cpu: 2.0}
  9s podgroup default/guest phase: Inqueue
  9s podgroup default/owner-first minMember: 1
  9s podgroup default/owner-first minResources: {cpu: 2.0}
  9s podgroup default/owner-first phase: Running
  9s podgroup default/owner-next minMember: 1
  9s podgroup default/owner-next minResources: {cpu: 2.0}
  9s podgroup default/owner-next phase: Inqueue
  9s podgroup default/short minMember: 1
  9s podgroup default/short minResources: {cpu: 2.0}
  9s podgroup default/short phase: Running
  9s pods default/guest-w: {Pending: 1}
  9s pods default/owner-first-w: {Running: 1}
  9s pods default/owner-next-w: {Pending: 1}
  9s pods default/short-w: {Running: 1}
  9s queue guest state: Open
  9s queue owner state: Open
  9s vcjob default/guest phase: Pending
  9s vcjob default/guest retries: 0
  9s vcjob default/owner-first phase: Running
  9s vcjob default/owner-first retries: 0
  9s vcjob default/owner-next phase: Pending
  9s vcjob default/owner-next retries: 0
  9s vcjob default/short phase: Running
  9s vcjob default/short retries: 0
  19s podgroup default/guest minMember: 1
  19s podgroup default/guest minResources: {cpu: 2.0}
  19s podgroup default/owner-first minMember: 1
  19s podgroup default/owner-first minResources: {cpu: 2.0}
  19s podgroup default/owner-first phase: Running
  19s podgroup default/owner-next minMember: 1
  19s podgroup default/owner-next minResources: {cpu: 2.0}
  19s pods default/owner-first-w: {Running: 1}
  19s pods default/short-w: {Succeeded: 1}
  19s queue guest state: Open
  19s queue owner state: Open
  19s vcjob default/guest retries: 0
  19s vcjob default/owner-first phase: Running
  19s vcjob default/owner-first retries: 0
  19s vcjob default/owner-next retries: 0
  19s vcjob default/short phase: Completed
  19s vcjob default/short retries: 0
messages:
- 'Job guest: PodGroupPending: PodGroup default:guest unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is guest-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job owner-next: PodGroupPending: PodGroup default:owner-next unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is owner-next-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod guest-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod owner-next-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup guest-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup guest-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is guest-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup owner-first-UID: Scheduled: pod group is ready'
- 'PodGroup owner-first-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup owner-next-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup owner-next-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is owner-next-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup short-UID: Scheduled: pod group is ready'
- 'PodGroup short-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
facts:
  19s podgroup default/guest phase: Running
  19s podgroup default/owner-next phase: Inqueue
  19s pods default/guest-w: {Running: 1}
  19s pods default/owner-next-w: {Pending: 1}
  19s vcjob default/guest phase: Running
  19s vcjob default/owner-next phase: Pending
messages:
- 'PodGroup guest-UID: Scheduled: pod group is ready'
- 'PodGroup guest-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup owner-first-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup owner-next-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
- 'PodGroup short-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
---
releases: [v1.14.4]
facts:
  19s podgroup default/guest phase: Inqueue
  19s podgroup default/owner-next phase: Running
  19s pods default/guest-w: {Pending: 1}
  19s pods default/owner-next-w: {Running: 1}
  19s vcjob default/guest phase: Pending
  19s vcjob default/owner-next phase: Running
messages:
- 'PodGroup owner-first-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup owner-next-UID: Scheduled: pod group is ready'
- 'PodGroup owner-next-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup short-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
