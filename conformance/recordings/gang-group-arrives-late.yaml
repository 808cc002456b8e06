v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: fffc8082}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: fffc8082}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: fffc8082}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: fffc8082}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: fffc8082}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: fffc8082}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: fffc8082}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: fffc8082}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: fffc8082}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s podgroup default/g minMember: 2
  19s podgroup default/g minResources: {}
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s pods default/p: {Pending: 2}
  19s podgroup default/g phase: Running
  19s pods default/p: {Running: 2}
messages:
- 'PodGroup g: Scheduled: pod group is ready'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
facts:
  19s podgroup default/g phase: Inqueue
refused:
- "1s: admission webhook \"validatepod.volcano.sh\" denied the request: failed to get PodGroup for pod <default/p-0>: podgroups.scheduling.volcano.sh \"g\" not found"
- "1s: admission webhook \"validatepod.volcano.sh\" denied the request: failed to get PodGroup for pod <default/p-1>: podgroups.scheduling.volcano.sh \"g\" not found"
messages:
- 'PodGroup g: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup g: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup g: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
