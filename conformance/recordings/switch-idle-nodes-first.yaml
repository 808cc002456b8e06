v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: df488510}
---
releases: [v1.8.2]
facts:
  9s podgroup default/stuck minMember: 1
  9s podgroup default/stuck minResources: {cpu: 2.0}
  9s podgroup default/stuck phase: Running
  9s pods default/stuck: {Running: 1}
  19s podgroup default/new minMember: 1
  19s podgroup default/new minResources: {cpu: 2.0}
  19s podgroup default/new phase: Running
  19s podgroup default/stuck minMember: 1
  19s podgroup default/stuck minResources: {cpu: 2.0}
  19s podgroup default/stuck phase: Inqueue
  19s pods default/new: {Running: 1}
  19s pods default/stuck: {Terminating: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
