v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 3d50973e}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 3d50973e}
---
releases: [v1.9.0, v1.10.2]
facts:
  9s podgroup default/both minMember: 2
  9s podgroup default/both minResources: {}
  9s pods default/gated: {Pending: 1}
---
releases: [v1.9.0]
facts:
  9s podgroup default/both phase: Running
  9s pods default/free: {Running: 1}
messages:
- 'PodGroup both: Scheduled: pod group is ready'
---
releases: [v1.10.2]
facts:
  9s podgroup default/both phase: Inqueue
  9s pods default/free: {Pending: 1}
messages:
- 'Pod free: FailedScheduling: Pod default/free can possibly be assigned to n'
- 'PodGroup both: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable'
