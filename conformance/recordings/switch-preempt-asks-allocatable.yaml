v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 2b867ba7}
---
releases: [v1.9.0]
facts:
  9s podgroup default/cheap minMember: 1
  9s podgroup default/cheap minResources: {}
  9s podgroup default/cheap phase: Running
  9s pods default/cheap: {Running: 4}
  9s queue a state: Open
  19s evicted default/cheap: true
  19s podgroup default/cheap minMember: 1
  19s podgroup default/cheap minResources: {}
  19s podgroup default/cheap phase: Running
  19s podgroup default/urgent minMember: 1
  19s podgroup default/urgent minResources: {cpu: 2.0}
  19s podgroup default/urgent phase: Running
  19s pods default/cheap: {Running: 2}
  19s pods default/urgent: {Running: 1}
  19s queue a state: Open
messages:
- 'Pod cheap-N: Evict: Pod is evicted, because of preempt'
- 'Pod urgent: FailedScheduling: Pod default/urgent can possibly be assigned to n, once resource is released'
- 'PodGroup cheap: Evict: preempt'
- 'PodGroup cheap: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
