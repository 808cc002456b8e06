v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ef9250b0}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: ef9250b0}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s nodes default/first: {b: 1}
  9s nodes default/guarded: {a: 1}
  9s pods default/first: {Running: 1}
  9s pods default/guarded: {Running: 1}
  19s nodes default/first: {b: 1}
  19s nodes default/second: {a: 1}
  19s pods default/first: {Running: 1}
  19s pods default/second: {Running: 1}
messages:
- 'Pod first: FailedScheduling: 0/2 nodes are available: 2 Insufficient cpu.'
- 'Pod guarded: Preempted: Preempted by pod UID on node a'
- 'Pod other: Preempted: Preempted by pod UID on node b'
- 'Pod second: FailedScheduling: 0/2 nodes are available: 2 Insufficient cpu.'
- 'PodDisruptionBudget guarded: NoPods: No matching pods found'
