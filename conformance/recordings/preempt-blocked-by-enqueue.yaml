v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 6a5f995c}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 6a5f995c}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 6a5f995c}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 6a5f995c}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 6a5f995c}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 6a5f995c}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 6a5f995c}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 6a5f995c}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 6a5f995c}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/low minMember: 10
  9s podgroup default/low minResources: {cpu: 10.0}
  9s podgroup default/low phase: Running
  9s pods default/low-w: {Running: 10}
  9s vcjob default/low phase: Running
  9s vcjob default/low retries: 0
  19s podgroup default/high minMember: 4
  19s podgroup default/high minResources: {cpu: 4.0}
  19s podgroup default/high phase: Pending
  19s podgroup default/low minMember: 10
  19s podgroup default/low minResources: {cpu: 10.0}
  19s podgroup default/low phase: Running
  19s pods default/low-w: {Running: 10}
  19s vcjob default/high phase: Pending
  19s vcjob default/high retries: 0
  19s vcjob default/low phase: Running
  19s vcjob default/low retries: 0
messages:
- 'PodGroup high-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup low-UID: Scheduled: pod group is ready'
- 'PodGroup low-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 10 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup high-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup high-UID: Unschedulable: resource in cluster is overused: overused cpu'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup low-UID: Unschedulable: 0/10 tasks in gang unschedulable: pod group is ready, 10 Binding, 10 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedule,reason: 10/0 tasks in gang unschedulable: pod group is not ready, 10 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job low: PodGroupPending: PodGroup default:low unschedulable, reason: 10/0 tasks in gang unschedulable: pod group is not ready, 10 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup low-UID: Unschedulable: 0/10 tasks in gang unschedulable: pod group is not ready, 10 Binding, 10 minAvailable'
