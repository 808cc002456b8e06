v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 0744661c}
---
releases: [v1.15.1]
facts:
  9s nodes default/agent: {a: 1, cordoned: 1}
  9s pods default/agent: {Pending: 1, Running: 2}
  19s nodes default/agent: {a: 1, cordoned: 1, late: 1}
  19s pods default/agent: {Pending: 1, Running: 3}
messages:
- 'DaemonSet agent: SuccessfulCreate: Created pod: agent-c852x'
- 'DaemonSet agent: SuccessfulCreate: Created pod: agent-hb7vr'
- 'DaemonSet agent: SuccessfulCreate: Created pod: agent-htzf2'
- 'DaemonSet agent: SuccessfulCreate: Created pod: agent-t625f'
- 'Pod agent-c852x: FailedScheduling: 0/5 nodes are available: 1 Insufficient cpu, 4 node(s) didn''t satisfy plugin(s) [NodeAffinity]. no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.'
- 'Pod agent-c852x: FailedScheduling: 0/6 nodes are available: 1 Insufficient cpu, 5 node(s) didn''t satisfy plugin(s) [NodeAffinity]. no new claims to deallocate, preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
