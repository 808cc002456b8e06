v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f19a2ae6}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: f19a2ae6}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s nodes default/old: {only: 1}
  9s pods default/early: {Pending: 1}
  9s pods default/important: {Pending: 1}
  9s pods default/old: {Running: 1}
  19s nodes default/important: {only: 1}
  19s nodes default/old: {only: 1}
  19s pods default/early: {Pending: 1}
  19s pods default/important: {Running: 1}
  19s pods default/old: {Succeeded: 1}
  29s nodes default/early: {only: 1}
  29s nodes default/important: {only: 1}
  29s nodes default/old: {only: 1}
  29s pods default/early: {Running: 1}
  29s pods default/important: {Succeeded: 1}
  29s pods default/old: {Succeeded: 1}
messages:
- 'Pod early: FailedScheduling: 0/1 nodes are available: 1 Insufficient cpu. no new claims to deallocate, preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.'
- 'Pod important: FailedScheduling: 0/1 nodes are available: 1 Insufficient cpu. no new claims to deallocate, preemption: not eligible due to preemptionPolicy=Never.'
