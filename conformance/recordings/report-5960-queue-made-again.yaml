v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: faa4f54b}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: faa4f54b}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: faa4f54b}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: faa4f54b}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: faa4f54b}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: faa4f54b}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: faa4f54b}
v1.15.1: {kubernetes: v1.34.3, runs: 4, digest: faa4f54b}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: faa4f54b}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/old minMember: 2
  9s podgroup default/old minResources: {cpu: 2.0}
  9s podgroup default/old phase: Running
  9s pods default/old-w: {Running: 2}
  9s queue q state: Open
  9s vcjob default/old phase: Running
  9s vcjob default/old retries: 0
  19s podgroup default/old minMember: 2
  19s podgroup default/old minResources: {cpu: 2.0}
  19s podgroup default/old phase: Running
  19s pods default/old-w: {Running: 2}
  19s queue q state: Open
  19s vcjob default/old phase: Running
  19s vcjob default/old retries: 0
  29s podgroup default/old minMember: 2
  29s podgroup default/old minResources: {cpu: 2.0}
  29s podgroup default/old phase: Running
  29s pods default/old-w: {Running: 2}
  29s queue q state: Closed
  29s vcjob default/old phase: Running
  29s vcjob default/old retries: 0
  39s podgroup default/old minMember: 2
  39s podgroup default/old minResources: {cpu: 2.0}
  39s podgroup default/old phase: Running
  39s pods default/old-w: {Running: 2}
  39s queue q state: Closed
  39s vcjob default/old phase: Running
  39s vcjob default/old retries: 0
refused:
- "31s: admission webhook \"validatejob.volcano.sh\" denied the request: can only submit job to queue with state `Open`, queue `q` status is `Closed`;"
messages:
- 'PodGroup old-UID: Scheduled: pod group is ready'
- 'PodGroup old-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup old-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job old: PodGroupPending: PodGroup default:old unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job old: PodGroupPending: PodGroup default:old unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup old-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
