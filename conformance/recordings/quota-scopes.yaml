v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: fd1dcaa9}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: fd1dcaa9}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/limited minMember: 1
  9s podgroup default/limited minResources: {}
  9s podgroup default/limited phase: Running
  9s podgroup default/near minMember: 1
  9s podgroup default/near minResources: {cpu: 1.0}
  9s podgroup default/near phase: Running
  9s pods default/limited: {Running: 1}
  9s pods default/near: {Running: 1}
refused:
- "2s: pods \"far\" is forbidden: exceeded quota: across, requested: pods=1, used: pods=0, limited: pods=0"
- "2s: pods \"empty\" is forbidden: exceeded quota: idle, requested: pods=1, used: pods=0, limited: pods=0"
- "2s: pods \"deadline\" is forbidden: exceeded quota: timed, requested: pods=1, used: pods=0, limited: pods=0"
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.15.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
