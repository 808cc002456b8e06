v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: afabadde}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: afabadde}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 8.0}
  9s podgroup default/first phase: Running
  9s pods default/first-w: {Running: 1}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/first phase: Running
  9s vcjob default/first retries: 0
  19s podgroup default/first minMember: 1
  19s podgroup default/first minResources: {cpu: 8.0}
  19s podgroup default/first phase: Running
  19s podgroup default/second minMember: 1
  19s podgroup default/second minResources: {cpu: 2.0}
  19s pods default/first-w: {Running: 1}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/first phase: Running
  19s vcjob default/first retries: 0
  19s vcjob default/second phase: Pending
  19s vcjob default/second retries: 0
messages:
- 'PodGroup first-UID: Scheduled: pod group is ready'
- 'PodGroup first-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup second-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
facts:
  19s podgroup default/second phase: Pending
messages:
- 'PodGroup first-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup second-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
---
releases: [v1.14.4]
facts:
  19s podgroup default/second phase: Inqueue
  19s pods default/second-w: {Pending: 1}
messages:
- 'Job second: PodGroupPending: PodGroup default:second unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is second-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod second-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup first-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup second-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is second-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
