v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 23db1454}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 23db1454}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 23db1454}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 23db1454}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 23db1454}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 23db1454}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 23db1454}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 3, digest: 23db1454}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0}
  9s vcjob default/train retries: 0
messages:
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4]
facts:
  9s podgroup default/train phase: Inqueue
  9s pods default/train-w: {Pending: 1}
  9s vcjob default/train phase: Pending
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4]
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is train-w-0: 0/1 nodes are unavailable: 1 node(s) had untolerated taint {reserved: }.'
- 'Pod train-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) had untolerated taint {reserved: }.'
- 'PodGroup train-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is train-w-0: 0/1 nodes are unavailable: 1 node(s) had untolerated taint {reserved: }.'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job train: PodGroupPending: PodGroup default:train unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod train-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 plugin TaintToleration predicates failed node(s) had untolerated taint {reserved: }.'
- 'PodGroup train-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.16.0-alpha.1]
facts:
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 1}
  9s vcjob default/train phase: Running
messages:
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
