v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: a866d282}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: a866d282}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s nodes default/kept: {b: 1}
  9s nodes default/low-a: {a: 1}
  9s nodes default/mid-a: {a: 1}
  9s nodes default/urgent: {b: 1}
  9s pods default/kept: {Running: 1}
  9s pods default/low-a: {Running: 1}
  9s pods default/mid-a: {Running: 1}
  9s pods default/urgent: {Running: 1}
messages:
- 'Pod low-b: Preempted: Preempted by pod UID on node b'
- 'Pod low-c: Preempted: Preempted by pod UID on node b'
- 'Pod urgent: FailedScheduling: 0/2 nodes are available: 2 Insufficient cpu.'
---
releases: [v1.10.2]
messages:
- 'Pod urgent: FailedScheduling: 0/2 nodes are available: 2 Insufficient cpu. no new claims to deallocate, preemption: not eligible due to a terminating pod on the nominated node.'
