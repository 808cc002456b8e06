v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: bd3ab2c2}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: bd3ab2c2}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: bd3ab2c2}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: bd3ab2c2}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: bd3ab2c2}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: bd3ab2c2}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: bd3ab2c2}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: bd3ab2c2}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: bd3ab2c2}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/either: {b: 1}
  9s nodes default/greater: {b: 1}
  9s nodes default/not-in: {c: 1}
  9s nodes default/selector: {a: 1}
  9s podgroup default/both minMember: 1
  9s podgroup default/both minResources: {cpu: 1.0}
  9s podgroup default/both phase: Inqueue
  9s podgroup default/either minMember: 1
  9s podgroup default/either minResources: {cpu: 1.0}
  9s podgroup default/either phase: Running
  9s podgroup default/greater minMember: 1
  9s podgroup default/greater minResources: {cpu: 1.0}
  9s podgroup default/greater phase: Running
  9s podgroup default/not-in minMember: 1
  9s podgroup default/not-in minResources: {cpu: 1.0}
  9s podgroup default/not-in phase: Running
  9s podgroup default/selector minMember: 1
  9s podgroup default/selector minResources: {cpu: 1.0}
  9s podgroup default/selector phase: Running
  9s pods default/both: {Pending: 1}
  9s pods default/either: {Running: 1}
  9s pods default/greater: {Running: 1}
  9s pods default/not-in: {Running: 1}
  9s pods default/selector: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod both: FailedScheduling: 0/3 nodes are unavailable: 3 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is both: 0/3 nodes are unavailable: 3 node(s) didn''t match Pod''s node affinity/selector.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Pod both: FailedScheduling: 0/3 nodes are unavailable: 3 plugin NodeAffinity predicates failed node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.10.2]
messages:
- 'PodGroup podgroup-26d3b12a-c0b7-48d5-becb-N: Scheduled: pod group is ready'
---
releases: [v1.13.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
