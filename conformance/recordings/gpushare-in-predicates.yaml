v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 59b68783}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 59b68783}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 59b68783}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 59b68783}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 59b68783}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 59b68783}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 59b68783}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 59b68783}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s podgroup default/fits minMember: 1
  9s podgroup default/fits minResources: {cpu: 1.0, volcano.sh/gpu-memory: 10000.0}
  9s podgroup default/fits phase: Running
  9s podgroup default/too-large minMember: 1
  9s podgroup default/too-large minResources: {cpu: 1.0, volcano.sh/gpu-memory: 20000.0}
  9s pods default/fits: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s podgroup default/too-large phase: Running
  9s pods default/too-large: {Running: 1}
---
releases: [v1.14.4, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2]
facts:
  9s podgroup default/too-large phase: Inqueue
  9s pods default/too-large: {Pending: 1}
messages:
- 'Pod too-large: FailedScheduling: 0/1 nodes are unavailable: 1 no enough gpu memory on node node-a.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.11.2]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
