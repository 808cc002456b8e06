v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 5576ab7f}
---
releases: [v1.8.2]
facts:
  9s podgroup default/cheap minMember: 1
  9s podgroup default/cheap minResources: {cpu: 1.0}
  9s podgroup default/cheap phase: Running
  9s pods default/cheap: {Bound: 1}
  19s evicted default/cheap: true
  19s podgroup default/urgent minMember: 1
  19s podgroup default/urgent minResources: {cpu: 1.0}
  19s podgroup default/urgent phase: Running
  19s pods default/urgent: {Running: 1}
messages:
- 'Pod cheap: Evict: Pod is evicted, because of preempt'
- 'Pod urgent: FailedScheduling: Pod default/urgent can possibly be assigned to n, once resource is released'
- 'PodGroup podgroup-UID: Evict: preempt'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
