v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: 6f241ef1}
---
releases: [v1.15.1]
facts:
  9s nodes default/driver: {only: 1}
  9s nodes default/exec: {only: 1}
  9s podgroup default/app minMember: 1
  9s podgroup default/app minResources: {}
  9s podgroup default/app phase: Running
  9s pods default/driver: {Running: 1}
  9s pods default/exec: {Pending: 1, Running: 1}
  9s queue spark state: Open
messages:
- 'PodGroup app: Scheduled: pod group is ready'
- 'PodGroup app: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
