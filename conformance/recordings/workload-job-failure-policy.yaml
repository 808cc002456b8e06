v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: d98eb2f2}
---
releases: [v1.15.1]
facts:
  9s podgroup default/counts minMember: 1
  9s podgroup default/counts minResources: {cpu: 1.0}
  9s podgroup default/counts phase: Completed
  9s podgroup default/fails minMember: 1
  9s podgroup default/fails minResources: {cpu: 1.0}
  9s podgroup default/fails phase: Completed
  9s podgroup default/ignores minMember: 1
  9s podgroup default/ignores minResources: {cpu: 1.0}
  9s podgroup default/ignores phase: Completed
  9s pods default/counts: {Failed: 1}
  9s pods default/fails: {Failed: 1}
  9s pods default/ignores: {Failed: 1}
  19s podgroup default/counts minMember: 1
  19s podgroup default/counts minResources: {cpu: 1.0}
  19s podgroup default/counts phase: Completed
  19s podgroup default/fails minMember: 1
  19s podgroup default/fails minResources: {cpu: 1.0}
  19s podgroup default/fails phase: Completed
  19s podgroup default/ignores minMember: 1
  19s podgroup default/ignores minResources: {cpu: 1.0}
  19s podgroup default/ignores phase: Completed
  19s pods default/counts: {Failed: 1}
  19s pods default/fails: {Failed: 1}
  19s pods default/ignores: {Failed: 2}
messages:
- 'Job counts: BackoffLimitExceeded: Job has reached the specified backoff limit'
- 'Job counts: SuccessfulCreate: Created pod: counts-r9t79'
- 'Job fails: PodFailurePolicy: Container main for pod default/fails-r7w44 failed with exit code 42 matching FailJob rule at index 0'
- 'Job fails: SuccessfulCreate: Created pod: fails-r7w44'
- 'Job ignores: SuccessfulCreate: Created pod: ignores-2rrn7'
- 'Job ignores: SuccessfulCreate: Created pod: ignores-z8pmx'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
