v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: c44eff73}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: c44eff73}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/db minMember: 1
  9s podgroup default/db minResources: {cpu: 1.0}
  9s podgroup default/db phase: Running
  9s pods default/db: {Running: 1}
  19s podgroup default/db minMember: 1
  19s podgroup default/db minResources: {cpu: 1.0}
  19s podgroup default/db phase: Running
  29s podgroup default/db minMember: 1
  29s podgroup default/db minResources: {cpu: 1.0}
  29s podgroup default/db phase: Running
varies:
  19s pods default/db: [{Running: 1}, {Running: 2}]
  29s pods default/db: [{Running: 2}, {Running: 3}]
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'StatefulSet db: SuccessfulCreate: create Pod db-N in StatefulSet db successful'
---
releases: [v1.15.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
