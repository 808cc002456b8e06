v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 41aef01f}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 41aef01f}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 41aef01f}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 41aef01f}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 41aef01f}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 41aef01f}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 41aef01f}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 41aef01f}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s podgroup default/report minMember: 1
  9s podgroup default/report minResources: {cpu: 1.0}
  9s queue a state: Open
  9s queue team state: Open
  9s vcjob default/report retries: 0
messages:
- 'PodGroup report-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s podgroup default/report phase: Running
  9s pods default/report-w: {Running: 1}
  9s vcjob default/report phase: Running
messages:
- 'PodGroup report-UID: Scheduled: pod group is ready'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job report: PodGroupPending: PodGroup default:report unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job report: PodGroupPending: PodGroup default:report unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.14.4, v1.16.0-alpha.1]
messages:
- 'PodGroup report-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2]
incidents:
  unknown plugin capacity: Failed to get plugin capacity.
---
releases: [v1.11.2]
facts:
  9s podgroup default/report phase: Pending
  9s vcjob default/report phase: Pending
---
releases: [v1.13.0]
messages:
- 'PodGroup report-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
