v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: df6b477f}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 3, digest: df6b477f}
---
releases: [v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/other minMember: 1
  9s podgroup default/other minResources: {cpu: 7.0}
  9s podgroup default/other phase: Running
  9s pods default/other-w: {Running: 1}
  9s queue team state: Open
  9s vcjob default/other phase: Running
  9s vcjob default/other retries: 0
  19s podgroup default/large minMember: 1
  19s podgroup default/large minResources: {cpu: 6.0}
  19s podgroup default/large phase: Pending
  19s podgroup default/other minMember: 1
  19s podgroup default/other minResources: {cpu: 7.0}
  19s podgroup default/other phase: Running
  19s podgroup default/small minMember: 1
  19s podgroup default/small minResources: {cpu: 2.0}
  19s pods default/other-w: {Running: 1}
  19s queue team state: Open
  19s vcjob default/large phase: Pending
  19s vcjob default/large retries: 0
  19s vcjob default/other phase: Running
  19s vcjob default/other retries: 0
  19s vcjob default/small retries: 0
messages:
- 'PodGroup large-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup large-UID: Unschedulable: resource in cluster is overused: overused cpu'
- 'PodGroup other-UID: Scheduled: pod group is ready'
- 'PodGroup other-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup other-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup small-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.15.1]
facts:
  19s podgroup default/small phase: Pending
  19s vcjob default/small phase: Pending
messages:
- 'PodGroup small-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
---
releases: [v1.16.0-alpha.1]
facts:
  19s podgroup default/small phase: Running
  19s pods default/small-w: {Running: 1}
  19s vcjob default/small phase: Running
messages:
- 'PodGroup large-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
- 'PodGroup small-UID: Scheduled: pod group is ready'
- 'PodGroup small-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
