v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 4ef5ca8c}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 4ef5ca8c}
---
releases: [v1.8.2, v1.9.0]
facts:
  9s nodes default/meshed: {node-a: 1}
  9s nodes default/plain: {node-b: 1}
  9s podgroup default/meshed minMember: 1
  9s podgroup default/meshed phase: Running
  9s podgroup default/plain minMember: 1
  9s podgroup default/plain minResources: {cpu: 4.0}
  9s podgroup default/plain phase: Running
  9s pods default/meshed: {Running: 1}
  9s pods default/plain: {Running: 1}
  19s nodes default/meshed: {node-a: 1}
  19s nodes default/plain: {node-b: 1}
  19s podgroup default/meshed minMember: 1
  19s podgroup default/meshed phase: Running
  19s podgroup default/next minMember: 1
  19s podgroup default/next minResources: {cpu: 1.0}
  19s podgroup default/next phase: Running
  19s podgroup default/plain minMember: 1
  19s podgroup default/plain minResources: {cpu: 4.0}
  19s podgroup default/plain phase: Running
  19s pods default/meshed: {Running: 1}
  19s pods default/next: {Running: 1}
  19s pods default/plain: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.8.2]
facts:
  9s podgroup default/meshed minResources: {cpu: 3.0}
  19s nodes default/next: {node-a: 1}
  19s podgroup default/meshed minResources: {cpu: 3.0}
---
releases: [v1.9.0]
facts:
  9s podgroup default/meshed minResources: {cpu: 6.0}
  19s nodes default/next: {node-b: 1}
  19s podgroup default/meshed minResources: {cpu: 6.0}
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
