v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: c63acd4a}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: c63acd4a}
---
releases: [v1.9.0, v1.10.2]
facts:
  9s podgroup default/elastic minMember: 1
  9s podgroup default/elastic minResources: {cpu: 1.0}
  9s podgroup default/elastic phase: Running
  9s pods default/elastic-w: {Running: 4}
  9s queue team state: Open
  9s vcjob default/elastic phase: Running
  9s vcjob default/elastic retries: 0
  19s podgroup default/elastic minMember: 1
  19s podgroup default/elastic minResources: {cpu: 1.0}
  19s podgroup default/elastic phase: Running
  19s podgroup default/next minMember: 1
  19s podgroup default/next minResources: {cpu: 1.0}
  19s pods default/elastic-w: {Running: 4}
  19s queue team state: Open
  19s vcjob default/elastic phase: Running
  19s vcjob default/elastic retries: 0
  19s vcjob default/next phase: Pending
  19s vcjob default/next retries: 0
messages:
- 'PodGroup elastic-UID: Scheduled: pod group is ready'
- 'PodGroup elastic-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup next-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.9.0]
facts:
  19s podgroup default/next phase: Pending
messages:
- 'Job elastic: PodGroupPending: PodGroup default:elastic unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job next: PodGroupPending: PodGroup default:next unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup next-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.10.2]
facts:
  19s podgroup default/next phase: Inqueue
  19s pods default/next-w: {Pending: 1}
messages:
- 'Job elastic: PodGroupPending: PodGroup default:elastic unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job next: PodGroupPending: PodGroup default:next unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job next: PodGroupPending: PodGroup default:next unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod next-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup next-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
