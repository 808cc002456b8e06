v1.7.0: {kubernetes: v1.25.3, runs: 5, digest: 964d1a8d}
v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 964d1a8d}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 964d1a8d}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 964d1a8d}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 964d1a8d}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 964d1a8d}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 964d1a8d}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 964d1a8d}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 964d1a8d}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 964d1a8d}
---
releases: [v1.7.0, v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/first minMember: 3
  9s podgroup default/first minResources: {cpu: 3.0, memory: 3221225472.0}
  9s podgroup default/first phase: Running
  9s podgroup default/second minMember: 2
  9s podgroup default/second minResources: {cpu: 2.0, memory: 2147483648.0}
  9s podgroup default/second phase: Pending
  9s pods default/first-w: {Running: 3}
  9s queue team state: Open
  9s vcjob default/first phase: Running
  9s vcjob default/first retries: 0
  9s vcjob default/second phase: Pending
  9s vcjob default/second retries: 0
  19s podgroup default/first minMember: 3
  19s podgroup default/first minResources: {cpu: 3.0, memory: 3221225472.0}
  19s podgroup default/first phase: Running
  19s podgroup default/second minMember: 2
  19s podgroup default/second minResources: {cpu: 2.0, memory: 2147483648.0}
  19s podgroup default/second phase: Pending
  19s pods default/first-w: {Running: 3}
  19s queue team state: Open
  19s vcjob default/first phase: Running
  19s vcjob default/first retries: 0
  19s vcjob default/second phase: Pending
  19s vcjob default/second retries: 0
  29s podgroup default/second minMember: 2
  29s podgroup default/second minResources: {cpu: 2.0, memory: 2147483648.0}
  29s podgroup default/second phase: Running
  29s pods default/first-w: {Succeeded: 3}
  29s pods default/second-w: {Running: 2}
  29s queue team state: Open
  29s vcjob default/first phase: Completed
  29s vcjob default/first retries: 0
  29s vcjob default/second phase: Running
  29s vcjob default/second retries: 0
messages:
- 'PodGroup first-UID: Scheduled: pod group is ready'
- 'PodGroup first-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup second-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.7.0, v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup second-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup second-UID: Scheduled: pod group is ready'
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup second-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
---
releases: [v1.7.0, v1.8.2, v1.9.0]
messages:
- 'Job first: PodGroupPending: PodGroup default:first unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job second: PodGroupPending: PodGroup default:second unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup first-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
- 'PodGroup second-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job first: PodGroupPending: PodGroup default:first unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job second: PodGroupPending: PodGroup default:second unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.7.0]
messages:
- 'Job first: PodGroupError: Failed to create PodGroup, err: Operation cannot be fulfilled on podgroups.scheduling.volcano.sh "first-UID": the object has been modified; please apply your changes to the latest version and try again'
---
releases: [v1.13.0]
messages:
- 'PodGroup first-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
- 'PodGroup second-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
