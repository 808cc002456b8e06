v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 2267f85b}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 3, digest: 2267f85b}
---
releases: [v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/plain: {large: 1}
  9s podgroup default/plain minMember: 1
  9s podgroup default/plain minResources: {cpu: 8.0}
  9s podgroup default/plain phase: Running
  9s pods default/plain: {Running: 1}
  19s nodes default/plain: {large: 1}
  19s podgroup default/plain minMember: 1
  19s podgroup default/plain minResources: {cpu: 8.0}
  19s podgroup default/plain phase: Running
  19s podgroup default/shared minMember: 1
  19s podgroup default/shared minResources: {cpu: 7.0}
  19s podgroup default/shared phase: Running
  19s pods default/plain: {Running: 1}
  19s pods default/shared: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.15.1]
facts:
  19s nodes default/shared: {small: 1}
---
releases: [v1.16.0-alpha.1]
facts:
  19s nodes default/shared: {large: 1}
