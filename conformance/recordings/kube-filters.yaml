v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: bac03058}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: bac03058}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s nodes default/first: {open: 1}
  9s nodes default/tolerant: {tainted: 1}
  9s pods default/first: {Running: 1}
  9s pods default/gated: {Pending: 1}
  9s pods default/large: {Pending: 1}
  9s pods default/loner: {Pending: 1}
  9s pods default/tolerant: {Running: 1}
  19s nodes default/first: {open: 1}
  19s nodes default/gated: {open: 1}
  19s nodes default/tolerant: {tainted: 1}
  19s pods default/first: {Running: 1}
  19s pods default/gated: {Running: 1}
  19s pods default/large: {Pending: 1}
  19s pods default/loner: {Pending: 1}
  19s pods default/tolerant: {Running: 1}
messages:
- 'Pod large: FailedScheduling: 0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
- 'Pod loner: FailedScheduling: 0/3 nodes are available: 1 node(s) didn''t match pod anti-affinity rules, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.'
