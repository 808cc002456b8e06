v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: c4a76aac}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: c4a76aac}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/partly minMember: 2
  9s podgroup default/partly minResources: {cpu: 2.0, nvidia.com/gpu: 4.0}
  9s podgroup default/partly phase: Inqueue
  9s pods default/partly-w: {Pending: 1, Running: 1}
  9s vcjob default/partly phase: Pending
  9s vcjob default/partly retries: 0
  19s podgroup default/partly minMember: 2
  19s podgroup default/partly minResources: {cpu: 2.0, nvidia.com/gpu: 4.0}
  19s podgroup default/partly phase: Inqueue
  19s podgroup default/small minMember: 1
  19s podgroup default/small minResources: {cpu: 1.0, nvidia.com/gpu: 1.0}
  19s podgroup default/small phase: Pending
  19s pods default/partly-w: {Pending: 1, Running: 1}
  19s vcjob default/partly phase: Pending
  19s vcjob default/partly retries: 0
  19s vcjob default/small phase: Pending
  19s vcjob default/small retries: 0
messages:
- 'Pod partly-w-N: FailedScheduling: 0/2 nodes are unavailable: 2 Insufficient nvidia.com/gpu.'
- 'PodGroup partly-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup partly-UID: Unschedulable: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 Pending, 2 minAvailable; Pending: 1 Unschedulable. Origin reason is partly-w-1: 0/2 nodes are unavailable: 2 Insufficient nvidia.com/gpu.'
- 'PodGroup partly-UID: Unschedulable: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 Running, 2 minAvailable; Pending: 1 Unschedulable. Origin reason is partly-w-1: 0/2 nodes are unavailable: 2 Insufficient nvidia.com/gpu.'
- 'PodGroup small-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup small-UID: Unschedulable: queue resource quota insufficient: insufficient nvidia.com/gpu'
