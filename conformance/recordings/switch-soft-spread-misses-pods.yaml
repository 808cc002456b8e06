v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: c187aa92}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: c187aa92}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: c187aa92}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: c187aa92}
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1]
facts:
  9s podgroup default/web minMember: 2
  9s podgroup default/web minResources: {cpu: 2.0}
  9s podgroup default/web phase: Running
  9s pods default/web-w: {Running: 2}
  9s vcjob default/web phase: Running
  9s vcjob default/web retries: 0
messages:
- 'PodGroup web-UID: Scheduled: pod group is ready'
- 'PodGroup web-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.12.2, v1.15.1]
facts:
  9s nodes default/web-w: {large: 1, small: 1}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s nodes default/web-w: {large: 2}
---
releases: [v1.14.4, v1.15.1]
messages:
- 'PodGroup web-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup web-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
