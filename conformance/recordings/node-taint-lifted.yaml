v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: '51859138'}
---
releases: [v1.15.1]
facts:
  9s podgroup default/patient minMember: 1
  9s podgroup default/patient minResources: {cpu: 1.0}
  9s podgroup default/patient phase: Running
  9s pods default/patient: {Running: 1}
  19s podgroup default/patient minMember: 1
  19s podgroup default/patient minResources: {cpu: 1.0}
  19s podgroup default/patient phase: Running
  19s pods default/patient: {Running: 1}
messages:
- 'Pod hasty: TaintManagerEviction: Marking for deletion Pod default/hasty'
- 'Pod patient: TaintManagerEviction: Cancelling deletion of Pod default/patient'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
