v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: c4930385}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: c4930385}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: c4930385}
---
releases: [v1.12.2, v1.13.0, v1.15.1]
facts:
  9s podgroup default/batch minMember: 1
  9s podgroup default/batch minResources: {cpu: 4.0}
  9s podgroup default/batch phase: Running
  9s pods default/batch: {Running: 1}
  19s evicted default/batch: true
  19s podgroup default/batch minMember: 1
  19s podgroup default/batch minResources: {cpu: 4.0}
  19s podgroup default/batch phase: Inqueue
  19s podgroup default/urgent minMember: 1
  19s podgroup default/urgent minResources: {cpu: 4.0}
  19s podgroup default/urgent phase: Completed
  19s pods default/urgent: {Succeeded: 1}
  29s evicted default/batch: true
  29s podgroup default/batch minMember: 1
  29s podgroup default/batch minResources: {cpu: 4.0}
  29s podgroup default/urgent minMember: 1
  29s podgroup default/urgent minResources: {cpu: 4.0}
  29s podgroup default/urgent phase: Completed
  29s pods default/urgent: {Succeeded: 1}
messages:
- 'Pod urgent: FailedScheduling: Pod default/urgent can possibly be assigned to node-a, once resource is released and minAvailable is satisfied'
- 'PodGroup podgroup-UID: Evict: preempt'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable. Origin reason is urgent: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
---
releases: [v1.13.0, v1.15.1]
facts:
  29s podgroup default/batch phase: Running
  29s pods default/batch: {Running: 1}
---
releases: [v1.12.2]
facts:
  29s podgroup default/batch phase: Inqueue
messages:
- 'Job batch: BackoffLimitExceeded: Job has reached the specified backoff limit'
- 'Job batch: SuccessfulCreate: Created pod: batch-bnbgt'
- 'Pod batch-bnbgt: Evict: Pod is evicted, because of preempt'
---
releases: [v1.13.0]
messages:
- 'Job batch: SuccessfulCreate: Created pod: batch-8dqnk'
- 'Job batch: SuccessfulCreate: Created pod: batch-v25rs'
- 'Pod batch-v25rs: Evict: Pod is evicted, because of preempt'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
---
releases: [v1.15.1]
messages:
- 'Job batch: SuccessfulCreate: Created pod: batch-d8rl2'
- 'Job batch: SuccessfulCreate: Created pod: batch-lnc9v'
- 'Pod batch-lnc9v: Evict: Pod is evicted, because of preempt'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
