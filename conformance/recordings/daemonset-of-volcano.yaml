v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 05e84e0d}
---
releases: [v1.15.1]
facts:
  9s nodes default/agent: {a: 1, b: 1}
  9s podgroup default/agent minMember: 1
  9s podgroup default/agent minResources: {cpu: 2.0}
  9s podgroup default/agent phase: Running
  9s pods default/agent: {Pending: 1, Running: 2}
  19s nodes default/agent: {a: 1, b: 1, late: 1}
  19s podgroup default/agent minMember: 1
  19s podgroup default/agent minResources: {cpu: 2.0}
  19s podgroup default/agent phase: Running
  19s pods default/agent: {Pending: 1, Running: 3}
messages:
- 'DaemonSet agent: SuccessfulCreate: Created pod: agent-9665n'
- 'DaemonSet agent: SuccessfulCreate: Created pod: agent-tb6zs'
- 'DaemonSet agent: SuccessfulCreate: Created pod: agent-tclbw'
- 'DaemonSet agent: SuccessfulCreate: Created pod: agent-wq4xk'
- 'Pod agent-wq4xk: FailedScheduling: 0/3 nodes are unavailable: 1 Insufficient cpu, 2 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod agent-wq4xk: FailedScheduling: 0/4 nodes are unavailable: 1 Insufficient cpu, 3 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 1/3 tasks in gang unschedulable: pod group is ready, 1 Pending, 1 minAvailable, 2 Binding; Pending: 1 Unschedulable. Origin reason is agent-wq4xk: 0/3 nodes are unavailable: 1 Insufficient cpu, 2 node(s) didn''t match Pod''s node affinity/selector.'
