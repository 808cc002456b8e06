v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 23a7f53b}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 23a7f53b}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 23a7f53b}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 23a7f53b}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 23a7f53b}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 23a7f53b}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 23a7f53b}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 23a7f53b}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s podgroup default/elastic minMember: 1
  9s podgroup default/elastic minResources: {cpu: 1.0}
  9s podgroup default/elastic phase: Running
  9s queue team state: Open
  9s vcjob default/elastic phase: Running
  9s vcjob default/elastic retries: 0
  19s podgroup default/elastic minMember: 1
  19s podgroup default/elastic minResources: {cpu: 1.0}
  19s podgroup default/elastic phase: Running
  19s podgroup default/gang minMember: 3
  19s podgroup default/gang minResources: {cpu: 3.0}
  19s queue team state: Open
  19s vcjob default/elastic phase: Running
  19s vcjob default/elastic retries: 0
  19s vcjob default/gang retries: 0
messages:
- 'PodGroup elastic-UID: Scheduled: pod group is ready'
- 'PodGroup elastic-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup gang-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s pods default/elastic-w: {Running: 4}
  19s podgroup default/gang phase: Running
  19s pods default/elastic-w: {Running: 4}
  19s pods default/gang-w: {Running: 3}
  19s vcjob default/gang phase: Running
messages:
- 'PodGroup gang-UID: Scheduled: pod group is ready'
---
releases: [v1.8.2, v1.9.0]
facts:
  9s pods default/elastic-w: {Pending: 2, Running: 2}
  19s podgroup default/gang phase: Pending
  19s pods default/elastic-w: {Pending: 2, Running: 2}
  19s vcjob default/gang phase: Pending
messages:
- 'Job elastic: PodGroupPending: PodGroup default:elastic unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job gang: PodGroupPending: PodGroup default:gang unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Pod elastic-w-N: FailedScheduling: all nodes are unavailable'
- 'PodGroup gang-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job elastic: PodGroupPending: PodGroup default:elastic unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.14.4, v1.16.0-alpha.1]
messages:
- 'PodGroup elastic-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding'
- 'PodGroup gang-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup elastic-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Binding'
- 'PodGroup gang-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
