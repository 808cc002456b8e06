v1.7.0: {kubernetes: v1.25.3, runs: 5, digest: ca331bee}
v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: ca331bee}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: ca331bee}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ca331bee}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: ca331bee}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ca331bee}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: ca331bee}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ca331bee}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: ca331bee}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ca331bee}
---
releases: [v1.7.0, v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/mixed minMember: 6
  9s podgroup default/mixed minResources: {cpu: 4.0}
  9s podgroup default/mixed phase: Running
  9s pods default/mixed-helper: {Running: 2}
  9s pods default/mixed-worker: {Running: 4}
  9s vcjob default/mixed phase: Running
  9s vcjob default/mixed retries: 0
messages:
- 'PodGroup mixed-UID: Scheduled: pod group is ready'
- 'PodGroup mixed-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
---
releases: [v1.7.0, v1.8.2, v1.9.0]
messages:
- 'Job mixed: PodGroupPending: PodGroup default:mixed unschedule,reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup mixed-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is ready, 6 Binding, 6 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job mixed: PodGroupPending: PodGroup default:mixed unschedulable, reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup mixed-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is not ready, 6 Binding, 6 minAvailable'
