v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: f697adc3}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: f697adc3}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: f697adc3}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: f697adc3}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: f697adc3}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: f697adc3}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f697adc3}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: f697adc3}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f697adc3}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/narrow minMember: 3
  9s podgroup default/narrow minResources: {cpu: 3.0, nvidia.com/gpu: 6.0}
  9s podgroup default/narrow phase: Running
  9s podgroup default/wide minMember: 1
  9s podgroup default/wide minResources: {cpu: 1.0, nvidia.com/gpu: 3.0}
  9s podgroup default/wide phase: Inqueue
  9s pods default/f0: {Running: 1}
  9s pods default/f1: {Running: 1}
  9s pods default/f2: {Running: 1}
  9s pods default/narrow-w: {Running: 3}
  9s pods default/wide-w: {Pending: 1}
  9s vcjob default/narrow phase: Running
  9s vcjob default/narrow retries: 0
  9s vcjob default/wide phase: Pending
  9s vcjob default/wide retries: 0
messages:
- 'Pod wide-w-N: FailedScheduling: 0/3 nodes are unavailable: 3 Insufficient nvidia.com/gpu.'
- 'PodGroup narrow-UID: Scheduled: pod group is ready'
- 'PodGroup narrow-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup wide-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job wide: PodGroupPending: PodGroup default:wide unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is wide-w-0: 0/3 nodes are unavailable: 3 Insufficient nvidia.com/gpu.'
- 'PodGroup wide-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is wide-w-0: 0/3 nodes are unavailable: 3 Insufficient nvidia.com/gpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup narrow-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job narrow: PodGroupPending: PodGroup default:narrow unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job wide: PodGroupPending: PodGroup default:wide unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job wide: PodGroupPending: PodGroup default:wide unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup wide-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job narrow: PodGroupPending: PodGroup default:narrow unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job wide: PodGroupPending: PodGroup default:wide unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup narrow-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
