v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: ee64d7f7}
---
releases: [v1.15.1]
facts:
  9s podgroup default/within minMember: 1
  9s podgroup default/within minResources: {cpu: 1.0}
  9s podgroup default/within phase: Running
  9s pods default/within: {Running: 1}
refused:
- "2s: pods \"over\" is forbidden: cpu max limit to request ratio per Container is 2, but provided ratio is 4.000000"
- "2s: pods \"unlimited\" is forbidden: cpu max limit to request ratio per Container is 2, but no limit is specified or limit is 0"
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
