v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 85a4e9a7}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 85a4e9a7}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 85a4e9a7}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 85a4e9a7}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 85a4e9a7}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 85a4e9a7}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 85a4e9a7}
v1.15.1: {kubernetes: v1.34.3, runs: 4, digest: 85a4e9a7}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 85a4e9a7}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/above minMember: 4
  9s podgroup default/above minResources: {cpu: 4.0}
  9s podgroup default/above phase: Inqueue
  9s podgroup default/below minMember: 2
  9s podgroup default/below minResources: {cpu: 2.0}
  9s podgroup default/below phase: Running
  9s podgroup default/equal minMember: 3
  9s podgroup default/equal minResources: {cpu: 3.0}
  9s podgroup default/equal phase: Inqueue
  9s pods default/above-lead: {Pending: 4}
  9s pods default/below-follow: {Running: 2}
  9s pods default/below-lead: {Running: 4}
  9s pods default/equal-lead: {Pending: 4}
  9s vcjob default/above phase: Pending
  9s vcjob default/above retries: 0
  9s vcjob default/below phase: Running
  9s vcjob default/below retries: 0
  9s vcjob default/equal phase: Pending
  9s vcjob default/equal retries: 0
  19s podgroup default/above minMember: 4
  19s podgroup default/above minResources: {cpu: 4.0}
  19s podgroup default/above phase: Inqueue
  19s podgroup default/below minMember: 2
  19s podgroup default/below minResources: {cpu: 2.0}
  19s podgroup default/below phase: Running
  19s podgroup default/equal minMember: 3
  19s podgroup default/equal minResources: {cpu: 3.0}
  19s podgroup default/equal phase: Inqueue
  19s pods default/above-lead: {Pending: 4}
  19s pods default/below-follow: {Running: 2}
  19s pods default/below-lead: {Running: 4}
  19s pods default/equal-lead: {Pending: 4}
  19s vcjob default/above phase: Pending
  19s vcjob default/above retries: 0
  19s vcjob default/below phase: Running
  19s vcjob default/below retries: 0
  19s vcjob default/equal phase: Pending
  19s vcjob default/equal retries: 0
messages:
- 'PodGroup above-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup above-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
- 'PodGroup below-UID: Scheduled: pod group is ready'
- 'PodGroup below-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup equal-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup equal-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job above: PodGroupPending: PodGroup default:above unschedulable, reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
- 'Job equal: PodGroupPending: PodGroup default:equal unschedulable, reason: 3/4 tasks in gang unschedulable: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod above-lead-N: FailedScheduling: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
- 'Pod equal-lead-N: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup below-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 2 minAvailable, 4 Binding'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job above: PodGroupPending: PodGroup default:above unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job above: PodGroupPending: PodGroup default:above unschedule,reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
- 'Job below: PodGroupPending: PodGroup default:below unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job equal: PodGroupPending: PodGroup default:equal unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job equal: PodGroupPending: PodGroup default:equal unschedule,reason: 3/4 tasks in gang unschedulable: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod above-lead-N: FailedScheduling: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
- 'Pod equal-lead-N: FailedScheduling: 3/4 tasks in gang unschedulable: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job above: PodGroupPending: PodGroup default:above unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job below: PodGroupPending: PodGroup default:below unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job equal: PodGroupPending: PodGroup default:equal unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup below-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 4 Binding'
