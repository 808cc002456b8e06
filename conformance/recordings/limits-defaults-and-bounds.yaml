v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: d96fbd37}
---
releases: [v1.15.1]
facts:
  9s podgroup default/silent minMember: 1
  9s podgroup default/silent minResources: {}
  9s podgroup default/silent phase: Running
  9s pods default/silent-w: {Pending: 1, Running: 2}
  9s vcjob default/silent phase: Running
  9s vcjob default/silent retries: 0
refused:
- "2s: pods \"small\" is forbidden: minimum cpu usage per Container is 500m, but request is 100m"
- "2s: pods \"large\" is forbidden: maximum cpu usage per Pod is 3, but limit is 4"
messages:
- 'Pod silent-w-N: FailedScheduling: pod group is ready, 1 Pending, 1 minAvailable, 2 Binding; Pending: 1 Unschedulable'
- 'Pod silent-w-N: FailedScheduling: pod group is ready, 1 Pending, 1 minAvailable, 2 Running; Pending: 1 Unschedulable'
- 'PodGroup silent-UID: Scheduled: pod group is ready'
- 'PodGroup silent-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup silent-UID: Unschedulable: 1/3 tasks in gang unschedulable: pod group is ready, 1 Pending, 1 minAvailable, 2 Binding; Pending: 1 Unschedulable'
