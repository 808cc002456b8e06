v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: e5c9be6e}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: e5c9be6e}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s nodes default/plain: {node-b: 1}
  9s nodes default/shared: {node-a: 1}
  9s podgroup default/plain minMember: 1
  9s podgroup default/plain minResources: {cpu: 4.0}
  9s podgroup default/plain phase: Running
  9s podgroup default/shared minMember: 1
  9s podgroup default/shared phase: Running
  9s pods default/plain: {Running: 1}
  9s pods default/shared: {Running: 1}
  19s nodes default/plain: {node-b: 1}
  19s nodes default/shared: {node-a: 1}
  19s podgroup default/next minMember: 1
  19s podgroup default/next minResources: {cpu: 1.0}
  19s podgroup default/next phase: Running
  19s podgroup default/plain minMember: 1
  19s podgroup default/plain minResources: {cpu: 4.0}
  19s podgroup default/plain phase: Running
  19s podgroup default/shared minMember: 1
  19s podgroup default/shared phase: Running
  19s pods default/next: {Running: 1}
  19s pods default/plain: {Running: 1}
  19s pods default/shared: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.13.0]
facts:
  9s podgroup default/shared minResources: {cpu: 1.0}
  19s nodes default/next: {node-a: 1}
  19s podgroup default/shared minResources: {cpu: 1.0}
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
---
releases: [v1.14.4]
facts:
  9s podgroup default/shared minResources: {cpu: 8.0}
  19s nodes default/next: {node-b: 1}
  19s podgroup default/shared minResources: {cpu: 8.0}
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
