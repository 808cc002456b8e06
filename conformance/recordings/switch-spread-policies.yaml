v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: e0f0f17b}
---
releases: [v1.8.2]
facts:
  9s nodes default/web-w: {node-a: 1, node-b: 1}
  9s podgroup default/web minMember: 1
  9s podgroup default/web minResources: {cpu: 1.0}
  9s podgroup default/web phase: Running
  9s pods default/web-w: {Pending: 1, Running: 2}
  9s vcjob default/web phase: Running
  9s vcjob default/web retries: 0
messages:
- 'Job web: PodGroupPending: PodGroup default:web unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod web-w-N: FailedScheduling: 0/2 nodes are unavailable: 2 plugin PodTopologySpread predicates failed node(s) didn''t match pod topology spread constraints.'
- 'PodGroup web-UID: Scheduled: pod group is ready'
- 'PodGroup web-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
