v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 52c2f641}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 52c2f641}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 52c2f641}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 52c2f641}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 52c2f641}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 52c2f641}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 52c2f641}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 3, digest: 52c2f641}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s podgroup default/train minMember: 3
  9s podgroup default/train minResources: {cpu: 3.0}
  9s podgroup default/train phase: Pending
  9s vcjob default/train phase: Pending
  9s vcjob default/train retries: 0
messages:
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
incidents:
  rejected configuration: 'failed to find Action  gangpreempt, ignore it'
messages:
- 'PodGroup train-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.12.2, v1.13.0]
incidents:
  unknown action gangpreempt: 'Failed to find Action  gangpreempt, ignore it'
---
releases: [v1.13.0, v1.16.0-alpha.1]
messages:
- 'PodGroup train-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
---
releases: [v1.12.2]
messages:
- 'PodGroup train-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.14.4]
incidents:
  rejected configuration: failed to find Action  gangpreempt
messages:
- 'PodGroup train-UID: Unschedulable: resource in cluster is overused: overused cpu'
