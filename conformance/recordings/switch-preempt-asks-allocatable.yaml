v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 2b867ba7}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 2b867ba7}
---
releases: [v1.8.2, v1.9.0]
facts:
  9s podgroup default/cheap minMember: 1
  9s podgroup default/cheap minResources: {}
  9s podgroup default/cheap phase: Running
  9s pods default/cheap: {Running: 4}
  9s queue a state: Open
  19s podgroup default/cheap minMember: 1
  19s podgroup default/cheap minResources: {}
  19s podgroup default/cheap phase: Running
  19s podgroup default/urgent minMember: 1
  19s podgroup default/urgent minResources: {cpu: 2.0}
  19s queue a state: Open
messages:
- 'Pod urgent: FailedScheduling: Pod default/urgent can possibly be assigned to n, once resource is released'
- 'PodGroup cheap: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
---
releases: [v1.8.2]
facts:
  19s podgroup default/urgent phase: Inqueue
  19s pods default/cheap: {Running: 4}
  19s pods default/urgent: {Pending: 1}
---
releases: [v1.9.0]
facts:
  19s evicted default/cheap: true
  19s podgroup default/urgent phase: Running
  19s pods default/cheap: {Running: 2}
  19s pods default/urgent: {Running: 1}
messages:
- 'Pod cheap-N: Evict: Pod is evicted, because of preempt'
- 'PodGroup cheap: Evict: preempt'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
