v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 13beccb3}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 13beccb3}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 13beccb3}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 13beccb3}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 13beccb3}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 13beccb3}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 13beccb3}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 13beccb3}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 13beccb3}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 3.0}
  9s podgroup default/first phase: Running
  9s podgroup default/large minMember: 4
  9s podgroup default/large minResources: {cpu: 8.0}
  9s podgroup default/large phase: Pending
  9s pods default/first-w: {Running: 1}
  9s vcjob default/first phase: Running
  9s vcjob default/first retries: 0
  9s vcjob default/large phase: Pending
  9s vcjob default/large retries: 0
  19s podgroup default/first minMember: 1
  19s podgroup default/first minResources: {cpu: 3.0}
  19s podgroup default/first phase: Running
  19s podgroup default/large minMember: 4
  19s podgroup default/large minResources: {cpu: 8.0}
  19s podgroup default/large phase: Pending
  19s podgroup default/second minMember: 1
  19s podgroup default/second minResources: {cpu: 3.0}
  19s podgroup default/second phase: Running
  19s pods default/first-w: {Running: 1}
  19s pods default/second-w: {Running: 1}
  19s vcjob default/first phase: Running
  19s vcjob default/first retries: 0
  19s vcjob default/large phase: Pending
  19s vcjob default/large retries: 0
  19s vcjob default/second phase: Running
  19s vcjob default/second retries: 0
  29s podgroup default/large minMember: 4
  29s podgroup default/large minResources: {cpu: 8.0}
  29s podgroup default/large phase: Pending
  29s podgroup default/second minMember: 1
  29s podgroup default/second minResources: {cpu: 3.0}
  29s podgroup default/second phase: Running
  29s pods default/first-w: {Succeeded: 1}
  29s pods default/second-w: {Running: 1}
  29s vcjob default/first phase: Completed
  29s vcjob default/first retries: 0
  29s vcjob default/large phase: Pending
  29s vcjob default/large retries: 0
  29s vcjob default/second phase: Running
  29s vcjob default/second retries: 0
messages:
- 'PodGroup first-UID: Scheduled: pod group is ready'
- 'PodGroup first-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup large-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup second-UID: Scheduled: pod group is ready'
- 'PodGroup second-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup large-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup large-UID: Unschedulable: resource in cluster is overused: overused cpu'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup first-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup second-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job first: PodGroupPending: PodGroup default:first unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job large: PodGroupPending: PodGroup default:large unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job second: PodGroupPending: PodGroup default:second unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job first: PodGroupPending: PodGroup default:first unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job large: PodGroupPending: PodGroup default:large unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job second: PodGroupPending: PodGroup default:second unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup first-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup second-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
