v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b2fd5535}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: b2fd5535}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s nodes default/fits-w: {spare: 1}
  9s nodes default/site: {web: 1}
  9s podgroup default/fits minMember: 1
  9s podgroup default/fits minResources: {cpu: 3.0}
  9s podgroup default/fits phase: Running
  9s podgroup default/large minMember: 1
  9s podgroup default/large minResources: {cpu: 16.0}
  9s podgroup default/large phase: Pending
  9s pods default/fits-w: {Running: 1}
  9s pods default/site: {Running: 1}
  9s vcjob default/fits phase: Running
  9s vcjob default/fits retries: 0
  9s vcjob default/large phase: Pending
  9s vcjob default/large retries: 0
messages:
- 'PodGroup fits-UID: Scheduled: pod group is ready'
- 'PodGroup fits-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup large-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2]
messages:
- 'Job fits: PodGroupPending: PodGroup default:fits unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job large: PodGroupPending: PodGroup default:large unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup large-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.15.1]
messages:
- 'PodGroup fits-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup large-UID: Unschedulable: resource in cluster is overused: overused cpu'
