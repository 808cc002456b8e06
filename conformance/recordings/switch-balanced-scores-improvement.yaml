v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 24ee3500}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 3, digest: 24ee3500}
---
releases: [v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/cpu-only: {uneven: 1}
  9s nodes default/even: {balanced: 1}
  9s podgroup default/cpu-only minMember: 1
  9s podgroup default/cpu-only minResources: {cpu: 12.0}
  9s podgroup default/cpu-only phase: Running
  9s podgroup default/even minMember: 1
  9s podgroup default/even minResources: {cpu: 7.0, memory: 7516192768.0}
  9s podgroup default/even phase: Running
  9s pods default/cpu-only: {Running: 1}
  9s pods default/even: {Running: 1}
  19s nodes default/cpu-only: {uneven: 1}
  19s nodes default/even: {balanced: 1}
  19s podgroup default/cache minMember: 1
  19s podgroup default/cache minResources: {memory: 4294967296.0}
  19s podgroup default/cache phase: Running
  19s podgroup default/cpu-only minMember: 1
  19s podgroup default/cpu-only minResources: {cpu: 12.0}
  19s podgroup default/cpu-only phase: Running
  19s podgroup default/even minMember: 1
  19s podgroup default/even minResources: {cpu: 7.0, memory: 7516192768.0}
  19s podgroup default/even phase: Running
  19s pods default/cache: {Running: 1}
  19s pods default/cpu-only: {Running: 1}
  19s pods default/even: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.15.1]
facts:
  19s nodes default/cache: {balanced: 1}
---
releases: [v1.16.0-alpha.1]
facts:
  19s nodes default/cache: {uneven: 1}
