v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: c343aa71}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: c343aa71}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s nodes default/slow: {only: 1}
  9s pods default/filler: {Pending: 1}
  9s pods default/slow: {Terminating: 1}
  9s pods default/urgent: {Pending: 1}
  19s nodes default/urgent: {only: 1}
  19s pods default/filler: {Pending: 1}
  19s pods default/urgent: {Running: 1}
messages:
- 'Pod filler: FailedScheduling: 0/1 nodes are available: 1 Insufficient cpu. no new claims to deallocate, preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.'
- 'Pod quick: Preempted: Preempted by pod UID on node only'
- 'Pod slow: Preempted: Preempted by pod UID on node only'
- 'Pod urgent: FailedScheduling: 0/1 nodes are available: 1 Insufficient cpu.'
---
releases: [v1.15.1]
messages:
- 'Pod urgent: FailedScheduling: 0/1 nodes are available: 1 Insufficient cpu. no new claims to deallocate, preemption: not eligible due to a terminating pod on the nominated node.'
