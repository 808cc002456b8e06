v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 483bff4d}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 483bff4d}
---
releases: [v1.11.2, v1.12.2]
facts:
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 4.0}
  9s podgroup default/first phase: Running
  9s pods default/first-w: {Running: 1}
  9s queue a state: Open
  9s queue b state: Open
  9s queue team state: Open
  9s vcjob default/first phase: Running
  9s vcjob default/first retries: 0
  19s podgroup default/first minMember: 1
  19s podgroup default/first minResources: {cpu: 4.0}
  19s podgroup default/first phase: Running
  19s podgroup default/second minMember: 1
  19s podgroup default/second minResources: {cpu: 2.0}
  19s pods default/first-w: {Running: 1}
  19s queue a state: Open
  19s queue b state: Open
  19s queue team state: Open
  19s vcjob default/first phase: Running
  19s vcjob default/first retries: 0
  19s vcjob default/second phase: Pending
  19s vcjob default/second retries: 0
messages:
- 'PodGroup second-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.11.2]
facts:
  19s podgroup default/second phase: Inqueue
  19s pods default/second-w: {Pending: 1}
messages:
- 'Job first: PodGroupPending: PodGroup default:first unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job second: PodGroupPending: PodGroup default:second unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job second: PodGroupPending: PodGroup default:second unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod second-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup first-UID: Scheduled: pod group is ready'
- 'PodGroup first-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup second-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.12.2]
facts:
  19s podgroup default/second phase: Pending
messages:
- 'PodGroup first-efe94102-094e-4f81-8930-N: Scheduled: pod group is ready'
- 'PodGroup first-efe94102-094e-4f81-8930-N: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup second-UID: Unschedulable: queue resource quota insufficient'
