v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: dec49261}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: dec49261}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: dec49261}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: dec49261}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: dec49261}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: dec49261}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: dec49261}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: dec49261}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  19s podgroup default/choosy minMember: 1
  19s podgroup default/choosy minResources: {cpu: 1.0}
  19s podgroup default/choosy phase: Running
  19s pods default/choosy: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.9.0, v1.10.2, v1.11.2]
varies:
  19s nodes default/choosy: [{n-54: 1}, {a-first: 1}]
---
releases: [v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  19s nodes default/choosy: {a-first: 1}
---
releases: [v1.14.4, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2]
facts:
  19s nodes default/choosy: {z-last: 1}
---
releases: [v1.12.2]
varies:
  19s nodes default/choosy: [{n-81: 1}, {a-first: 1}]
---
releases: [v1.13.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
