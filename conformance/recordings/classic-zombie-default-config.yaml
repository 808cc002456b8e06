v1.7.0: {kubernetes: v1.25.3, runs: 5, digest: cbd48a1e}
v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: cbd48a1e}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: cbd48a1e}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: cbd48a1e}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: cbd48a1e}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: cbd48a1e}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: cbd48a1e}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: cbd48a1e}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: cbd48a1e}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: cbd48a1e}
---
releases: [v1.7.0, v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/zombie: {busy: 1}
  9s podgroup default/zombie minMember: 1
  9s podgroup default/zombie minResources: {cpu: 2.0, nvidia.com/gpu: 3.0}
  9s podgroup default/zombie phase: Running
  9s pods default/zombie: {Running: 1}
  19s nodes default/zombie: {busy: 1}
  19s podgroup default/new minMember: 1
  19s podgroup default/new minResources: {cpu: 2.0, nvidia.com/gpu: 3.0}
  19s podgroup default/zombie minMember: 1
  19s podgroup default/zombie minResources: {cpu: 2.0, nvidia.com/gpu: 3.0}
  19s podgroup default/zombie phase: Inqueue
  19s pods default/zombie: {Terminating: 1}
  19s vcjob default/new retries: 0
  29s nodes default/zombie: {busy: 1}
  29s podgroup default/new minMember: 1
  29s podgroup default/new minResources: {cpu: 2.0, nvidia.com/gpu: 3.0}
  29s podgroup default/zombie minMember: 1
  29s podgroup default/zombie minResources: {cpu: 2.0, nvidia.com/gpu: 3.0}
  29s podgroup default/zombie phase: Inqueue
  29s pods default/zombie: {Terminating: 1}
  29s vcjob default/new retries: 0
messages:
- 'PodGroup new-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s nodes default/new-w: {idle: 1}
  19s podgroup default/new phase: Running
  19s pods default/new-w: {Running: 1}
  19s vcjob default/new phase: Running
  29s nodes default/new-w: {idle: 1}
  29s podgroup default/new phase: Running
  29s pods default/new-w: {Running: 1}
  29s vcjob default/new phase: Running
messages:
- 'PodGroup new-UID: Scheduled: pod group is ready'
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
releases: [v1.7.0]
facts:
  19s podgroup default/new phase: Inqueue
  19s pods default/new-w: {Pending: 1}
  19s vcjob default/new phase: Pending
  29s podgroup default/new phase: Inqueue
  29s pods default/new-w: {Pending: 1}
  29s vcjob default/new phase: Pending
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'Pod new-w-N: FailedScheduling: Pod default/new-w-N can possibly be assigned to busy once resource is released'
- 'PodGroup new-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup new-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
