v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 5bf6963c}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 5bf6963c}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 5bf6963c}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 5bf6963c}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 5bf6963c}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 5bf6963c}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 5bf6963c}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 5bf6963c}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 5bf6963c}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 1
  9s podgroup default/a minResources: {cpu: 1.0, nvidia.com/gpu: 1.0}
  9s podgroup default/a phase: Pending
  9s podgroup default/b minMember: 1
  9s podgroup default/b minResources: {cpu: 1.0}
  9s podgroup default/b phase: Running
  9s pods default/b-w: {Running: 1}
  9s vcjob default/a phase: Pending
  9s vcjob default/a retries: 0
  9s vcjob default/b phase: Running
  9s vcjob default/b retries: 0
messages:
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup a-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: resource in cluster is overused: overused nvidia.com/gpu'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup b-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup b-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
