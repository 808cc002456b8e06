v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 49a36f38}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 49a36f38}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/other minMember: 1
  9s podgroup default/other minResources: {cpu: 1.0}
  9s podgroup default/other phase: Running
  9s podgroup default/zombie minMember: 1
  9s podgroup default/zombie minResources: {cpu: 4.0}
  9s podgroup default/zombie phase: Running
  9s pods default/other: {Running: 1}
  9s pods default/zombie: {Running: 1}
  19s podgroup default/other minMember: 1
  19s podgroup default/other minResources: {cpu: 1.0}
  19s podgroup default/other phase: Running
  19s podgroup default/zombie minMember: 1
  19s podgroup default/zombie minResources: {cpu: 4.0}
  19s podgroup default/zombie phase: Inqueue
  19s pods default/other: {Running: 1}
  19s pods default/zombie: {Terminating: 1}
  29s podgroup default/late minMember: 1
  29s podgroup default/late minResources: {cpu: 4.0}
  29s podgroup default/late phase: Running
  29s podgroup default/zombie minMember: 1
  29s podgroup default/zombie minResources: {cpu: 4.0}
  29s podgroup default/zombie phase: Inqueue
  29s pods default/late: {Running: 1}
  29s pods default/zombie: {Terminating: 1}
refused:
- "13s: pods \"early\" is forbidden: exceeded quota: team, requested: requests.cpu=4, used: requests.cpu=5, limited: requests.cpu=5"
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
---
releases: [v1.15.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
