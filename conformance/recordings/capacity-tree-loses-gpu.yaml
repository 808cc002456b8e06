v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 9340879b}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 9340879b}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 9340879b}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 9340879b}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 9340879b}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 9340879b}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 9340879b}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 9340879b}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s podgroup default/before minMember: 1
  9s podgroup default/before minResources: {cpu: 1.0}
  9s podgroup default/before phase: Running
  9s pods default/before-w: {Running: 1}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/before phase: Running
  9s vcjob default/before retries: 0
  19s podgroup default/after minMember: 1
  19s podgroup default/after minResources: {cpu: 1.0}
  19s podgroup default/before minMember: 1
  19s podgroup default/before minResources: {cpu: 1.0}
  19s podgroup default/before phase: Running
  19s pods default/before-w: {Running: 1}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/after retries: 0
  19s vcjob default/before phase: Running
  19s vcjob default/before retries: 0
messages:
- 'PodGroup after-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup before-UID: Scheduled: pod group is ready'
- 'PodGroup before-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.14.4, v1.16.0-alpha.1]
facts:
  19s podgroup default/after phase: Running
  19s pods default/after-w: {Running: 1}
  19s vcjob default/after phase: Running
messages:
- 'PodGroup after-UID: Scheduled: pod group is ready'
---
releases: [v1.11.2, v1.12.2, v1.13.0]
facts:
  19s podgroup default/after phase: Pending
  19s vcjob default/after phase: Pending
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job after: PodGroupPending: PodGroup default:after unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job before: PodGroupPending: PodGroup default:before unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job after: PodGroupPending: PodGroup default:after unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job before: PodGroupPending: PodGroup default:before unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.14.4, v1.16.0-alpha.1]
messages:
- 'PodGroup after-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup before-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2]
incidents:
  unknown plugin capacity: Failed to get plugin capacity.
---
releases: [v1.13.0]
messages:
- 'PodGroup before-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
