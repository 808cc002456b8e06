v1.8.2: {kubernetes: v1.34.3, runs: 12, digest: 1f63bb0c}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 1f63bb0c}
---
releases: [v1.8.2, v1.9.0]
facts:
  9s podgroup default/cheap minMember: 1
  9s podgroup default/cheap minResources: {cpu: 1.0}
  9s podgroup default/cheap phase: Running
  9s podgroup default/dear minMember: 1
  9s podgroup default/dear minResources: {}
  9s podgroup default/dear phase: Running
  9s pods default/cheap: {Running: 1}
  9s pods default/dear: {Running: 15}
  9s queue a state: Open
  9s queue b state: Open
  19s podgroup default/dear minMember: 1
  19s podgroup default/dear minResources: {}
  19s podgroup default/dear phase: Running
  19s podgroup default/owner minMember: 1
  19s podgroup default/owner minResources: {cpu: 1.0}
  19s podgroup default/owner phase: Running
  19s pods default/owner: {Running: 1}
  19s queue a state: Open
  19s queue b state: Open
messages:
- 'Pod owner: FailedScheduling: Pod default/owner can possibly be assigned to n, once resource is released'
- 'PodGroup dear: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
---
releases: [v1.8.2]
varies:
  19s evicted default/cheap: [null, true]
  19s evicted default/dear: [true, null]
  19s podgroup default/cheap minMember: [1, null]
  19s podgroup default/cheap minResources: [{cpu: 1.0}, null]
  19s podgroup default/cheap phase: [Running, null]
  19s pods default/cheap: [{Running: 1}, null]
  19s pods default/dear: [{Running: 14}, {Running: 15}]
messages:
- 'Pod dear-N: Evict: Pod is evicted, because of reclaim'
- 'PodGroup dear: Evict: reclaim'
---
releases: [v1.9.0]
facts:
  19s evicted default/cheap: true
  19s pods default/dear: {Running: 15}
messages:
- 'Pod cheap: Evict: Pod is evicted, because of reclaim'
- 'PodGroup podgroup-UID: Evict: reclaim'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
