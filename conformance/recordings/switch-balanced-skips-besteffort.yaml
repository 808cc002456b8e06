v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 35c8c03e}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 35c8c03e}
---
releases: [v1.12.2, v1.13.0]
facts:
  9s nodes default/cpu-only: {emptier: 1}
  9s nodes default/even: {balanced: 1}
  9s podgroup default/cpu-only minMember: 1
  9s podgroup default/cpu-only minResources: {cpu: 12.0}
  9s podgroup default/cpu-only phase: Running
  9s podgroup default/even minMember: 1
  9s podgroup default/even minResources: {cpu: 8.0, memory: 8589934592.0}
  9s podgroup default/even phase: Running
  9s pods default/cpu-only: {Running: 1}
  9s pods default/even: {Running: 1}
  19s nodes default/cpu-only: {emptier: 1}
  19s nodes default/even: {balanced: 1}
  19s podgroup default/cpu-only minMember: 1
  19s podgroup default/cpu-only minResources: {cpu: 12.0}
  19s podgroup default/cpu-only phase: Running
  19s podgroup default/even minMember: 1
  19s podgroup default/even minResources: {cpu: 8.0, memory: 8589934592.0}
  19s podgroup default/even phase: Running
  19s podgroup default/licensed minMember: 1
  19s podgroup default/licensed minResources: {example.com/licence: 1.0}
  19s podgroup default/licensed phase: Running
  19s pods default/cpu-only: {Running: 1}
  19s pods default/even: {Running: 1}
  19s pods default/licensed: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.12.2]
facts:
  19s nodes default/licensed: {balanced: 1}
---
releases: [v1.13.0]
facts:
  19s nodes default/licensed: {emptier: 1}
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
