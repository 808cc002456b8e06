v1.10.2: {kubernetes: v1.34.3, runs: 2, digest: 4b5c68b5}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: 4b5c68b5}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0}
  9s vcjob default/train retries: 0
---
releases: [v1.10.2]
incidents:
  unknown plugin resource-strategy-fit: Failed to get plugin resource-strategy-fit.
facts:
  9s nodes default/train-w: {only: 1}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 1}
  9s vcjob default/train phase: Running
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.15.1]
incidents:
  scheduler crash: 'Could not parse argument for key resourceStrategyFitWeight to type int: '''' expected type ''int'', got unconvertible type ''string'', value: ''10'''
facts:
  9s podgroup default/train phase: Pending
  9s vcjob default/train phase: Pending
