v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: a3a19f4c}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: a3a19f4c}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/bare minMember: 1
  9s podgroup default/bare minResources: {cpu: 1.0}
  9s podgroup default/bare phase: Pending
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0}
  9s podgroup default/train phase: Pending
  9s pods default/bare: {Pending: 1}
  9s vcjob default/train phase: Pending
  9s vcjob default/train retries: 0
