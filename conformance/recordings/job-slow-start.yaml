v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 024fd106}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 024fd106}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 024fd106}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 024fd106}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 024fd106}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 024fd106}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 024fd106}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 024fd106}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 024fd106}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 3
  9s podgroup default/a minResources: {cpu: 3.0}
  9s podgroup default/a phase: Running
  9s pods default/a-quick: {Running: 1}
  9s pods default/a-slow: {Bound: 2}
  9s vcjob default/a phase: Pending
  9s vcjob default/a retries: 0
  19s podgroup default/a minMember: 3
  19s podgroup default/a minResources: {cpu: 3.0}
  19s podgroup default/a phase: Running
  19s pods default/a-quick: {Running: 1}
  19s pods default/a-slow: {Running: 2}
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
