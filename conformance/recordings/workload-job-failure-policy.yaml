v1.10.2: {kubernetes: v1.34.3, runs: 2, digest: d98eb2f2}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: d98eb2f2}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/counts minMember: 1
  9s podgroup default/counts minResources: {cpu: 1.0}
  9s podgroup default/fails minMember: 1
  9s podgroup default/fails minResources: {cpu: 1.0}
  9s podgroup default/ignores minMember: 1
  9s podgroup default/ignores minResources: {cpu: 1.0}
  9s pods default/counts: {Failed: 1}
  9s pods default/fails: {Failed: 1}
  9s pods default/ignores: {Failed: 1}
  19s podgroup default/counts minMember: 1
  19s podgroup default/counts minResources: {cpu: 1.0}
  19s podgroup default/fails minMember: 1
  19s podgroup default/fails minResources: {cpu: 1.0}
  19s podgroup default/ignores minMember: 1
  19s podgroup default/ignores minResources: {cpu: 1.0}
  19s pods default/counts: {Failed: 1}
  19s pods default/fails: {Failed: 1}
  19s pods default/ignores: {Failed: 2}
messages:
- 'Job counts: BackoffLimitExceeded: Job has reached the specified backoff limit'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.10.2]
facts:
  9s podgroup default/counts phase: Inqueue
  9s podgroup default/fails phase: Inqueue
  9s podgroup default/ignores phase: Inqueue
  19s podgroup default/counts phase: Inqueue
  19s podgroup default/fails phase: Inqueue
  19s podgroup default/ignores phase: Inqueue
messages:
- 'Job counts: SuccessfulCreate: Created pod: counts-qfb6m'
- 'Job fails: PodFailurePolicy: Container main for pod default/fails-kxs8w failed with exit code 42 matching FailJob rule at index 0'
- 'Job fails: SuccessfulCreate: Created pod: fails-kxs8w'
- 'Job ignores: SuccessfulCreate: Created pod: ignores-lfmgl'
- 'Job ignores: SuccessfulCreate: Created pod: ignores-pbc9h'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Failed, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Failed'
---
releases: [v1.15.1]
facts:
  9s podgroup default/counts phase: Completed
  9s podgroup default/fails phase: Completed
  9s podgroup default/ignores phase: Completed
  19s podgroup default/counts phase: Completed
  19s podgroup default/fails phase: Completed
  19s podgroup default/ignores phase: Completed
messages:
- 'Job counts: SuccessfulCreate: Created pod: counts-r9t79'
- 'Job fails: PodFailurePolicy: Container main for pod default/fails-r7w44 failed with exit code 42 matching FailJob rule at index 0'
- 'Job fails: SuccessfulCreate: Created pod: fails-r7w44'
- 'Job ignores: SuccessfulCreate: Created pod: ignores-2rrn7'
- 'Job ignores: SuccessfulCreate: Created pod: ignores-z8pmx'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
