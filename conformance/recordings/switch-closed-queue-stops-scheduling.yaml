v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: acbe79fd}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: acbe79fd}
---
releases: [v1.11.2, v1.12.2]
facts:
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 4.0}
  9s podgroup default/first phase: Running
  9s podgroup default/waiting minMember: 1
  9s podgroup default/waiting minResources: {cpu: 4.0}
  9s podgroup default/waiting phase: Inqueue
  9s pods default/first-w: {Running: 1}
  9s pods default/waiting-w: {Pending: 1}
  9s queue team state: Open
  9s vcjob default/first phase: Running
  9s vcjob default/first retries: 0
  9s vcjob default/waiting phase: Pending
  9s vcjob default/waiting retries: 0
  19s podgroup default/first minMember: 1
  19s podgroup default/first minResources: {cpu: 4.0}
  19s podgroup default/first phase: Running
  19s podgroup default/waiting minMember: 1
  19s podgroup default/waiting minResources: {cpu: 4.0}
  19s podgroup default/waiting phase: Inqueue
  19s pods default/first-w: {Running: 1}
  19s pods default/waiting-w: {Pending: 1}
  19s queue team state: Closing
  19s vcjob default/first phase: Running
  19s vcjob default/first retries: 0
  19s vcjob default/waiting phase: Pending
  19s vcjob default/waiting retries: 0
  29s podgroup default/waiting minMember: 1
  29s podgroup default/waiting minResources: {cpu: 4.0}
  29s pods default/first-w: {Succeeded: 1}
  29s queue team state: Closing
  29s vcjob default/first phase: Completed
  29s vcjob default/first retries: 0
  29s vcjob default/waiting retries: 0
messages:
- 'Job waiting: PodGroupPending: PodGroup default:waiting unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod waiting-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup first-UID: Scheduled: pod group is ready'
- 'PodGroup first-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup waiting-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup waiting-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.11.2]
facts:
  29s podgroup default/waiting phase: Running
  29s pods default/waiting-w: {Running: 1}
  29s vcjob default/waiting phase: Running
messages:
- 'Job first: PodGroupPending: PodGroup default:first unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job waiting: PodGroupPending: PodGroup default:waiting unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup waiting-UID: Scheduled: pod group is ready'
---
releases: [v1.12.2]
facts:
  29s podgroup default/waiting phase: Inqueue
  29s pods default/waiting-w: {Pending: 1}
  29s vcjob default/waiting phase: Pending
