v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 6194e558}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 6194e558}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 6194e558}
---
releases: [v1.11.2, v1.12.2, v1.13.0]
facts:
  9s podgroup default/gang minMember: 1
  9s podgroup default/gang minResources: {}
  9s podgroup default/gang phase: Running
  9s pods default/web: {Running: 1}
messages:
- 'PodGroup gang: Scheduled: pod group is ready'
- 'PodGroup gang: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'StatefulSet web: SuccessfulCreate: create Pod web-N in StatefulSet web successful'
---
releases: [v1.12.2]
facts:
  9s podgroup default/web minMember: 1
  9s podgroup default/web minResources: {cpu: 1.0}
  9s podgroup default/web phase: Inqueue
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup gang: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
