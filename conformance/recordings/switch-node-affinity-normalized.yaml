v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 04268cf3}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 04268cf3}
---
releases: [v1.14.4, v1.15.1]
facts:
  9s podgroup default/web minMember: 1
  9s podgroup default/web minResources: {cpu: 3.0}
  9s podgroup default/web phase: Running
  9s pods default/web: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.14.4]
facts:
  9s nodes default/web: {large: 1}
---
releases: [v1.15.1]
facts:
  9s nodes default/web: {small: 1}
