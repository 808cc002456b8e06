v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 9c17c7aa}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 9c17c7aa}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/train minMember: 4
  9s podgroup default/train minResources: {cpu: 4.0}
  9s podgroup default/train phase: Pending
  9s vcjob default/train phase: Pending
  9s vcjob default/train retries: 0
messages:
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup train-UID: Unschedulable: resource in cluster is overused: overused cpu'
