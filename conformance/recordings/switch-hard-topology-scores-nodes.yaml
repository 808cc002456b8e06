v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: cf68d012}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: cf68d012}
---
releases: [v1.12.2, v1.13.0]
facts:
  9s podgroup default/gang minMember: 3
  9s podgroup default/gang minResources: {cpu: 3.0}
  9s podgroup default/gang phase: Running
  9s pods default/gang-w: {Running: 3}
  9s vcjob default/gang phase: Running
  9s vcjob default/gang retries: 0
messages:
- 'PodGroup gang-UID: Scheduled: pod group is ready'
- 'PodGroup gang-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.12.2]
facts:
  9s nodes default/gang-w: {a1: 1, b1: 1, b2: 1}
---
releases: [v1.13.0]
facts:
  9s nodes default/gang-w: {a1: 1, a2: 1, b1: 1}
messages:
- 'PodGroup gang-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
