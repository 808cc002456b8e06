v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 9a480628}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 3, digest: 9a480628}
---
releases: [v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0}
  9s podgroup default/train phase: Running
  9s queue team state: Open
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
messages:
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.15.1]
facts:
  9s pods default/train-w: {Running: 3}
messages:
- 'PodGroup train-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 3 Binding'
---
releases: [v1.16.0-alpha.1]
facts:
  9s pods default/train-w: {Pending: 1, Running: 2}
messages:
- 'Pod train-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 node group resource limit exceeded.'
- 'PodGroup train-UID: Unschedulable: 1/3 tasks in gang unschedulable: pod group is ready, 1 Pending, 1 minAvailable, 2 Binding; Pending: 1 Unschedulable. Origin reason is train-w-2: 0/1 nodes are unavailable: 1 node group resource limit exceeded.'
