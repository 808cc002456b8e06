v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 6a581294}
---
releases: [v1.8.2]
facts:
  9s nodes default/pair-w: {node-a: 2}
  9s podgroup default/pair minMember: 2
  9s podgroup default/pair minResources: {cpu: 6.0}
  9s podgroup default/pair phase: Running
  9s pods default/pair-w: {Running: 2}
  9s vcjob default/pair phase: Running
  9s vcjob default/pair retries: 0
messages:
- 'Job pair: PodGroupPending: PodGroup default:pair unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup pair-UID: Scheduled: pod group is ready'
- 'PodGroup pair-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
