v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 27c499c7}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 27c499c7}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 27c499c7}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 27c499c7}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 27c499c7}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 27c499c7}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 27c499c7}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 27c499c7}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 27c499c7}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/equal: {gpu: 1}
  9s nodes default/exists: {edge: 1}
  9s podgroup default/equal minMember: 1
  9s podgroup default/equal minResources: {cpu: 1.0}
  9s podgroup default/equal phase: Running
  9s podgroup default/exists minMember: 1
  9s podgroup default/exists minResources: {cpu: 1.0}
  9s podgroup default/exists phase: Running
  9s podgroup default/none minMember: 1
  9s podgroup default/none minResources: {cpu: 1.0}
  9s podgroup default/none phase: Inqueue
  9s podgroup default/wrong-effect minMember: 1
  9s podgroup default/wrong-effect minResources: {cpu: 1.0}
  9s podgroup default/wrong-effect phase: Inqueue
  9s pods default/equal: {Running: 1}
  9s pods default/exists: {Running: 1}
  9s pods default/none: {Pending: 1}
  9s pods default/wrong-effect: {Pending: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4]
messages:
- 'Pod none: FailedScheduling: 0/2 nodes are unavailable: 1 node(s) had untolerated taint {edge: x}, 1 node(s) had untolerated taint {gpu: x}.'
- 'Pod wrong-effect: FailedScheduling: 0/2 nodes are unavailable: 1 node(s) had untolerated taint {edge: x}, 1 node(s) had untolerated taint {gpu: x}.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is none: 0/2 nodes are unavailable: 1 node(s) had untolerated taint {edge: x}, 1 node(s) had untolerated taint {gpu: x}.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is wrong-effect: 0/2 nodes are unavailable: 1 node(s) had untolerated taint {edge: x}, 1 node(s) had untolerated taint {gpu: x}.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Pod none: FailedScheduling: 0/2 nodes are unavailable: 1 plugin TaintToleration predicates failed node(s) had untolerated taint {edge: x}, 1 plugin TaintToleration predicates failed node(s) had untolerated taint {gpu: x}.'
- 'Pod wrong-effect: FailedScheduling: 0/2 nodes are unavailable: 1 plugin TaintToleration predicates failed node(s) had untolerated taint {edge: x}, 1 plugin TaintToleration predicates failed node(s) had untolerated taint {gpu: x}.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod none: FailedScheduling: 0/2 nodes are unavailable: 2 node(s) had untolerated taint(s).'
- 'Pod wrong-effect: FailedScheduling: 0/2 nodes are unavailable: 2 node(s) had untolerated taint(s).'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is none: 0/2 nodes are unavailable: 2 node(s) had untolerated taint(s).'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is wrong-effect: 0/2 nodes are unavailable: 2 node(s) had untolerated taint(s).'
---
releases: [v1.13.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
