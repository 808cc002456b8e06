v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 9a8f7a6d}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 9a8f7a6d}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 9a8f7a6d}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 9a8f7a6d}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 9a8f7a6d}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 9a8f7a6d}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 9a8f7a6d}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 9a8f7a6d}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 9a8f7a6d}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 1
  9s podgroup default/a minResources: {cpu: 1.0}
  9s podgroup default/a phase: Running
  9s pods default/a-w: {Running: 1}
  9s queue a state: Open
  9s queue b state: Open
  9s queue org state: Open
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  19s podgroup default/a minMember: 1
  19s podgroup default/a minResources: {cpu: 1.0}
  19s podgroup default/a phase: Running
  19s pods default/a-w: {Running: 1}
  19s queue org state: Closed
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s queue a state: Closing
  19s queue b state: Closed
---
releases: [v1.8.2, v1.9.0, v1.10.2]
facts:
  19s queue a state: Open
  19s queue b state: Open
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2]
incidents:
  unknown plugin capacity: Failed to get plugin capacity.
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
