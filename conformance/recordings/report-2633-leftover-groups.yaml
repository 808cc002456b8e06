v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 74263cd2}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 74263cd2}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 74263cd2}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 74263cd2}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 74263cd2}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 74263cd2}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 74263cd2}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 74263cd2}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 74263cd2}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/leftover1 minMember: 1
  9s podgroup default/leftover1 minResources: {cpu: 5.0}
  9s podgroup default/leftover1 phase: Inqueue
  9s podgroup default/leftover2 minMember: 1
  9s podgroup default/leftover2 minResources: {cpu: 5.0}
  9s podgroup default/leftover2 phase: Inqueue
  19s podgroup default/leftover1 minMember: 1
  19s podgroup default/leftover1 minResources: {cpu: 5.0}
  19s podgroup default/leftover1 phase: Inqueue
  19s podgroup default/leftover2 minMember: 1
  19s podgroup default/leftover2 minResources: {cpu: 5.0}
  19s podgroup default/leftover2 phase: Inqueue
  19s podgroup default/new minMember: 1
  19s podgroup default/new minResources: {cpu: 3.0}
  19s podgroup default/new phase: Pending
  19s vcjob default/new phase: Pending
  19s vcjob default/new retries: 0
messages:
- 'PodGroup leftover1: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup leftover2: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup new-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup new-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup new-UID: Unschedulable: resource in cluster is overused: overused cpu'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job new: PodGroupPending: PodGroup default:new unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
