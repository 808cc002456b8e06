v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 09240b80}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 09240b80}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 09240b80}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 09240b80}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 09240b80}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 09240b80}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 09240b80}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 09240b80}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 09240b80}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s queue q state: Open
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s pods default/p: {Pending: 1}
  19s pods default/p: {Pending: 1}
refused:
- "1s: admission webhook \"validatepodgroup.volcano.sh\" denied the request: unable to find queue: queue.scheduling.volcano.sh \"q\" not found"
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
facts:
  9s podgroup default/g minMember: 1
  9s podgroup default/g minResources: {}
  9s podgroup default/g phase: Pending
  19s podgroup default/g minMember: 1
  19s podgroup default/g minResources: {}
  19s podgroup default/g phase: Inqueue
messages:
- 'PodGroup g: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
refused:
- "2s: admission webhook \"validatepod.volcano.sh\" denied the request: failed :  unable to find job queue: queues.scheduling.volcano.sh \"q\" not found;;"
---
releases: [v1.10.2, v1.11.2]
refused:
- "2s: admission webhook \"validatepod.volcano.sh\" denied the request: failed :  unable to find job queue: queues.scheduling.volcano.sh \"q\" not found;"
