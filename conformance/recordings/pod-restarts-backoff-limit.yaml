v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: a7f205e9}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: a7f205e9}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/batch minMember: 1
  9s podgroup default/batch minResources: {cpu: 1.0}
  9s podgroup default/batch phase: Running
  9s pods default/batch: {Running: 1}
  9s restarts default/batch: {'1': 1}
  19s podgroup default/batch minMember: 1
  19s podgroup default/batch minResources: {cpu: 1.0}
  19s podgroup default/batch phase: Inqueue
messages:
- 'Job batch: BackoffLimitExceeded: Job has reached the specified backoff limit'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2]
messages:
- 'Job batch: SuccessfulCreate: Created pod: batch-2ph5h'
- 'Job batch: SuccessfulDelete: Deleted pod: batch-2ph5h'
---
releases: [v1.15.1]
messages:
- 'Job batch: SuccessfulCreate: Created pod: batch-kzmbq'
- 'Job batch: SuccessfulDelete: Deleted pod: batch-kzmbq'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
