v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 5fa63672}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 5fa63672}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 5fa63672}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 5fa63672}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 5fa63672}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 5fa63672}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 5fa63672}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 5fa63672}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 3, digest: 5fa63672}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 1.0}
  9s podgroup default/first phase: Running
  9s podgroup default/same-port minMember: 1
  9s podgroup default/same-port minResources: {}
  9s pods default/first: {Running: 1}
  9s queue a state: Open
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/same-port phase: Running
  9s pods default/same-port: {Running: 1}
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2]
facts:
  9s podgroup default/same-port phase: Inqueue
  9s pods default/same-port: {Pending: 1}
messages:
- 'Pod same-port: FailedScheduling: 0/1 nodes are unavailable: 1 plugin NodePorts predicates failed node(s) didn''t have free ports for the requested pod ports.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.13.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
