v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: a427d875}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: a427d875}
---
releases: [v1.11.2, v1.12.2]
facts:
  9s podgroup research/notebook minMember: 1
  9s podgroup research/notebook minResources: {cpu: 2.0}
  9s queue small state: Open
---
releases: [v1.11.2]
facts:
  9s podgroup research/notebook phase: Pending
  9s pods research/notebook: {Pending: 1}
messages:
- 'Pod notebook: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.12.2]
facts:
  9s podgroup research/notebook phase: Running
  9s pods research/notebook: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
