v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 6e17c6fb}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 6e17c6fb}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/gang minMember: 2
  9s podgroup default/gang minResources: {cpu: 4.0}
  9s podgroup default/gang phase: Running
  9s pods default/gang-w: {Running: 2}
  9s vcjob default/gang phase: Running
  9s vcjob default/gang retries: 0
messages:
- 'PodGroup gang-UID: Scheduled: pod group is ready'
- 'PodGroup gang-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.13.0]
facts:
  9s nodes default/gang-w: {best: 1, next: 1}
messages:
- 'PodGroup gang-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
---
releases: [v1.14.4]
facts:
  9s nodes default/gang-w: {last: 1, next: 1}
messages:
- 'PodGroup gang-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
