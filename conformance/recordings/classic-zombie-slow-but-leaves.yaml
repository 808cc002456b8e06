v1.7.0: {kubernetes: v1.25.3, runs: 5, digest: 8d3e9d16}
v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 8d3e9d16}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 8d3e9d16}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 8d3e9d16}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 8d3e9d16}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 8d3e9d16}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 8d3e9d16}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 8d3e9d16}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 8d3e9d16}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 8d3e9d16}
---
releases: [v1.7.0, v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/slow: {a: 1}
  9s podgroup default/slow minMember: 1
  9s podgroup default/slow minResources: {cpu: 4.0}
  9s podgroup default/slow phase: Running
  9s pods default/slow: {Running: 1}
  19s nodes default/slow: {a: 1}
  19s podgroup default/new minMember: 1
  19s podgroup default/new minResources: {cpu: 4.0}
  19s podgroup default/new phase: Pending
  19s podgroup default/slow minMember: 1
  19s podgroup default/slow minResources: {cpu: 4.0}
  19s podgroup default/slow phase: Pending
  19s pods default/slow: {Terminating: 1}
  19s vcjob default/new phase: Pending
  19s vcjob default/new retries: 0
  29s nodes default/new-w: {a: 1}
  29s podgroup default/new minMember: 1
  29s podgroup default/new minResources: {cpu: 4.0}
  29s podgroup default/new phase: Running
  29s pods default/new-w: {Running: 1}
  29s vcjob default/new phase: Running
  29s vcjob default/new retries: 0
messages:
- 'PodGroup new-UID: Scheduled: pod group is ready'
- 'PodGroup new-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
---
releases: [v1.7.0, v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup new-UID: Unschedulable: resource in cluster is overused'
- 'PodGroup podgroup-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup new-UID: Unschedulable: resource in cluster is overused: overused cpu'
- 'PodGroup podgroup-UID: Unschedulable: resource in cluster is overused: overused cpu'
---
releases: [v1.7.0, v1.8.2, v1.9.0]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup new-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup new-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
