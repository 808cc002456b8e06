v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: ac136364}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: ac136364}
---
releases: [v1.12.2, v1.13.0]
facts:
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0, nvidia.com/gpu: 1.0}
  9s queue a state: Open
  9s queue team state: Open
  9s vcjob default/train retries: 0
messages:
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.12.2]
facts:
  9s podgroup default/train phase: Pending
  9s vcjob default/train phase: Pending
---
releases: [v1.13.0]
facts:
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 1}
  9s vcjob default/train phase: Running
messages:
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
