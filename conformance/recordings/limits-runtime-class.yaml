v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 3ce8567d}
---
releases: [v1.15.1]
facts:
  9s nodes default/first: {node-b: 1}
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 3.0}
  9s podgroup default/first phase: Running
  9s podgroup default/second minMember: 1
  9s podgroup default/second minResources: {cpu: 3.0}
  9s podgroup default/second phase: Inqueue
  9s pods default/first: {Running: 1}
  9s pods default/second: {Pending: 1}
refused:
- "2s: pods \"conflict\" is forbidden: conflict: runtimeClass.scheduling.nodeSelector[pool] = kata; pod.spec.nodeSelector[pool] = plain"
- "2s: pods \"own\" is forbidden: pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead"
messages:
- 'Pod second: FailedScheduling: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is second: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s node affinity/selector.'
