v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 43dd44f4}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 43dd44f4}
---
releases: [v1.8.2, v1.9.0]
facts:
  9s podgroup default/all minMember: 1
  9s podgroup default/all minResources: {}
  9s podgroup default/all phase: Inqueue
  9s pods default/cheap: {Pending: 15}
  9s pods default/urgent: {Pending: 1}
  19s podgroup default/all minMember: 1
  19s podgroup default/all minResources: {}
  19s podgroup default/all phase: Running
messages:
- 'Pod cheap-N: FailedScheduling: 0/0 nodes are unavailable'
- 'Pod cheap-N: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) pod number exceeded.'
- 'Pod cheap-N: FailedScheduling: all nodes are unavailable'
- 'Pod urgent: FailedScheduling: 0/0 nodes are unavailable'
- 'PodGroup all: Scheduled: pod group is ready'
- 'PodGroup all: Unschedulable: 15/15 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 15 Pending; Pending: 15 Unschedulable'
- 'PodGroup all: Unschedulable: 16/16 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 16 Pending; Pending: 16 Unschedulable'
---
releases: [v1.8.2]
facts:
  19s pods default/cheap: {Pending: 14, Running: 1}
  19s pods default/urgent: {Pending: 1}
messages:
- 'Pod urgent: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) pod number exceeded.'
- 'Pod urgent: FailedScheduling: all nodes are unavailable'
---
releases: [v1.9.0]
facts:
  19s pods default/cheap: {Pending: 15}
  19s pods default/urgent: {Running: 1}
