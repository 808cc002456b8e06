v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: c9580ca1}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: c9580ca1}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: c9580ca1}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: c9580ca1}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: c9580ca1}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: c9580ca1}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: c9580ca1}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: c9580ca1}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: c9580ca1}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 1
  9s podgroup default/a minResources: {cpu: 1.0, volcano.sh/gpu-memory: 10000.0}
  9s podgroup default/a phase: Running
  9s podgroup default/b minMember: 1
  9s podgroup default/b minResources: {cpu: 1.0, volcano.sh/gpu-memory: 10000.0}
  9s podgroup default/b phase: Running
  9s pods default/a: {Running: 1}
  9s pods default/b: {Running: 1}
  19s podgroup default/a minMember: 1
  19s podgroup default/a minResources: {cpu: 1.0, volcano.sh/gpu-memory: 10000.0}
  19s podgroup default/a phase: Running
  19s podgroup default/b minMember: 1
  19s podgroup default/b minResources: {cpu: 1.0, volcano.sh/gpu-memory: 10000.0}
  19s podgroup default/b phase: Running
  19s podgroup default/c minMember: 1
  19s podgroup default/c minResources: {cpu: 1.0, volcano.sh/gpu-memory: 10000.0}
  19s podgroup default/d minMember: 1
  19s podgroup default/d minResources: {cpu: 1.0, volcano.sh/gpu-memory: 6000.0}
  19s pods default/a: {Running: 1}
  19s pods default/b: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s podgroup default/c phase: Inqueue
  19s podgroup default/d phase: Running
  19s pods default/c: {Pending: 1}
  19s pods default/d: {Running: 1}
messages:
- 'Pod c: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient volcano.sh/gpu-memory.'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod c: FailedScheduling: 0/1 nodes are unavailable: 1 GpuShare no enough gpu memory on node n.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is c: 0/1 nodes are unavailable: 1 GpuShare no enough gpu memory on node n.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is c: 0/1 nodes are unavailable: 1 Insufficient volcano.sh/gpu-memory.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.8.2]
incidents:
  unknown plugin deviceshare: Failed to get plugin deviceshare.
facts:
  19s podgroup default/c phase: Running
  19s podgroup default/d phase: Inqueue
  19s pods default/c: {Running: 1}
  19s pods default/d: {Pending: 1}
messages:
- 'Pod d: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient volcano.sh/gpu-memory.'
---
releases: [v1.9.0]
messages:
- 'Pod c: FailedScheduling: 0/1 nodes are unavailable: 1 no enough gpu memory on node n.'
- 'PodGroup podgroup-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
