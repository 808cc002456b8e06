v1.7.0: {kubernetes: v1.25.3, runs: 5, digest: 121f63ed}
v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 121f63ed}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 121f63ed}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 121f63ed}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 121f63ed}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 121f63ed}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 121f63ed}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 121f63ed}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 121f63ed}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 121f63ed}
---
releases: [v1.7.0, v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/mixed minMember: 6
  9s podgroup default/mixed minResources: {cpu: 4.0}
  9s podgroup default/mixed phase: Inqueue
  9s pods default/mixed-helper: {Pending: 2}
  9s pods default/mixed-worker: {Running: 4}
  9s vcjob default/mixed phase: Pending
  9s vcjob default/mixed retries: 0
messages:
- 'PodGroup mixed-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod mixed-helper-N: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
---
releases: [v1.7.0, v1.8.2, v1.9.0]
messages:
- 'Job mixed: PodGroupPending: PodGroup default:mixed unschedule,reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'PodGroup mixed-UID: Unschedulable: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Pending, 4 Binding, 6 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup mixed-UID: Unschedulable: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Pending, 4 Running, 6 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.10.2, v1.11.2, v1.13.0]
messages:
- 'PodGroup mixed-UID: Unschedulable: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Pending, 4 Running, 6 minAvailable; Pending: 2 Unschedulable. Origin reason is mixed-helper-0: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup mixed-UID: Unschedulable: 2/6 tasks in gang unschedulable: pod group is ready, 2 Pending, 4 Running, 6 minAvailable; Pending: 2 Unschedulable. Origin reason is mixed-helper-0: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup mixed-UID: Unschedulable: 2/6 tasks in gang unschedulable: pod group is ready, 2 Pending, 4 Running, 6 minAvailable; Pending: 2 Unschedulable. Origin reason is mixed-helper-1: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Pod mixed-helper-N: FailedScheduling: 0/1 nodes are unavailable: 1 plugin NodeAffinity predicates failed node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod mixed-helper-N: FailedScheduling: all nodes are unavailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job mixed: PodGroupPending: PodGroup default:mixed unschedulable, reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'Pod mixed-helper-N: FailedScheduling: pod group is not ready, 2 Pending, 4 Binding, 6 minAvailable; Pending: 2 Unschedulable. Origin reason is mixed-helper-0: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod mixed-helper-N: FailedScheduling: pod group is not ready, 2 Pending, 4 Running, 6 minAvailable; Pending: 2 Unschedulable. Origin reason is mixed-helper-0: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup mixed-UID: Unschedulable: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Pending, 4 Binding, 6 minAvailable; Pending: 2 Unschedulable. Origin reason is mixed-helper-0: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
---
releases: [v1.12.2, v1.13.0]
messages:
- 'PodGroup mixed-UID: Unschedulable: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Pending, 4 Binding, 6 minAvailable; Pending: 2 Unschedulable. Origin reason is mixed-helper-1: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
---
releases: [v1.14.4, v1.16.0-alpha.1]
messages:
- 'PodGroup mixed-UID: Unschedulable: 2/6 tasks in gang unschedulable: pod group is ready, 2 Pending, 4 Binding, 6 minAvailable; Pending: 2 Unschedulable. Origin reason is mixed-helper-1: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
---
releases: [v1.7.0]
messages:
- 'Pod mixed-helper-N: FailedScheduling: all nodes are unavailable: 1 plugin NodeAffinity predicates failed node(s) didn''t match Pod''s node affinity/selector.'
---
releases: [v1.12.2]
messages:
- 'PodGroup mixed-UID: Unschedulable: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Pending, 4 Running, 6 minAvailable; Pending: 2 Unschedulable. Origin reason is mixed-helper-1: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
---
releases: [v1.15.1]
messages:
- 'PodGroup mixed-UID: Unschedulable: 2/6 tasks in gang unschedulable: pod group is ready, 2 Pending, 4 Binding, 6 minAvailable; Pending: 2 Unschedulable. Origin reason is mixed-helper-0: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
