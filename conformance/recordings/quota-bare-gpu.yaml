v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b35a9898}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: b35a9898}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/a minMember: 1
  9s podgroup default/a minResources: {cpu: 1.0, nvidia.com/gpu: 4.0}
  9s podgroup default/a phase: Running
  9s podgroup default/b minMember: 1
  9s podgroup default/b minResources: {cpu: 1.0, nvidia.com/gpu: 4.0}
  9s podgroup default/b phase: Running
  9s pods default/a: {Running: 1}
  9s pods default/b: {Running: 1}
refused:
- "3s: pods \"c\" is forbidden: exceeded quota: team, requested: requests.nvidia.com/gpu=4, used: requests.nvidia.com/gpu=8, limited: requests.nvidia.com/gpu=8"
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.15.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
