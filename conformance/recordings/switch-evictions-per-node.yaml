v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 5161743e}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 5161743e}
---
releases: [v1.14.4, v1.15.1]
facts:
  9s podgroup default/large minMember: 1
  9s podgroup default/large minResources: {cpu: 3.0}
  9s podgroup default/large phase: Running
  9s podgroup default/small minMember: 1
  9s podgroup default/small minResources: {cpu: 1.0}
  9s podgroup default/small phase: Running
  9s pods default/large: {Running: 1}
  9s pods default/small: {Running: 1}
  9s queue a state: Open
  19s evicted default/large: true
  19s podgroup default/urgent minMember: 1
  19s podgroup default/urgent minResources: {cpu: 3.0}
  19s podgroup default/urgent phase: Running
  19s pods default/urgent: {Running: 1}
  19s queue a state: Open
messages:
- 'Pod large: Evict: Pod is evicted, because of preempt'
- 'Pod urgent: FailedScheduling: Pod default/urgent can possibly be assigned to tight, once resource is released and minAvailable is satisfied'
- 'PodGroup podgroup-UID: Evict: preempt'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.14.4]
facts:
  19s evicted default/small: true
messages:
- 'Pod small: Evict: Pod is evicted, because of preempt'
---
releases: [v1.15.1]
facts:
  19s podgroup default/small minMember: 1
  19s podgroup default/small minResources: {cpu: 1.0}
  19s podgroup default/small phase: Running
  19s pods default/small: {Running: 1}
