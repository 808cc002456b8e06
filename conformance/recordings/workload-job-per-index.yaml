v1.10.2: {kubernetes: v1.34.3, runs: 2, digest: aa18b2d6}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: aa18b2d6}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/gives-up minMember: 1
  9s podgroup default/gives-up minResources: {cpu: 1.0}
  9s podgroup default/retries minMember: 1
  9s podgroup default/retries minResources: {cpu: 1.0}
  9s pods default/gives-up: {Failed: 1}
  9s pods default/retries: {Failed: 3}
  19s podgroup default/gives-up minMember: 1
  19s podgroup default/gives-up minResources: {cpu: 1.0}
  19s podgroup default/retries minMember: 1
  19s podgroup default/retries minResources: {cpu: 1.0}
  19s pods default/gives-up: {Failed: 1}
  19s pods default/retries: {Failed: 6}
  29s podgroup default/gives-up minMember: 1
  29s podgroup default/gives-up minResources: {cpu: 1.0}
  29s podgroup default/retries minMember: 1
  29s podgroup default/retries minResources: {cpu: 1.0}
  29s pods default/gives-up: {Failed: 1}
  29s pods default/retries: {Failed: 6}
messages:
- 'Job gives-up: MaxFailedIndexesExceeded: Job has exceeded the specified maximal number of failed indexes'
- 'Job retries: FailedIndexes: Job has failed indexes'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.10.2]
facts:
  9s podgroup default/gives-up phase: Inqueue
  9s podgroup default/retries phase: Inqueue
  19s podgroup default/gives-up phase: Inqueue
  19s podgroup default/retries phase: Inqueue
  29s podgroup default/gives-up phase: Inqueue
  29s podgroup default/retries phase: Inqueue
messages:
- 'Job gives-up: SuccessfulCreate: Created pod: gives-up-0-j7zg6'
- 'Job retries: SuccessfulCreate: Created pod: retries-0-7vvm2'
- 'Job retries: SuccessfulCreate: Created pod: retries-0-md7c6'
- 'Job retries: SuccessfulCreate: Created pod: retries-1-jbmd8'
- 'Job retries: SuccessfulCreate: Created pod: retries-1-wmcv4'
- 'Job retries: SuccessfulCreate: Created pod: retries-2-cmpgr'
- 'Job retries: SuccessfulCreate: Created pod: retries-2-pbnqf'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Failed, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 3 Failed'
- 'PodGroup podgroup-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 6 Failed'
---
releases: [v1.15.1]
facts:
  9s podgroup default/gives-up phase: Completed
  9s podgroup default/retries phase: Completed
  19s podgroup default/gives-up phase: Completed
  19s podgroup default/retries phase: Completed
  29s podgroup default/gives-up phase: Completed
  29s podgroup default/retries phase: Completed
messages:
- 'Job gives-up: SuccessfulCreate: Created pod: gives-up-0-vxf5l'
- 'Job retries: SuccessfulCreate: Created pod: retries-0-82fgk'
- 'Job retries: SuccessfulCreate: Created pod: retries-0-kvc5b'
- 'Job retries: SuccessfulCreate: Created pod: retries-1-4zmcz'
- 'Job retries: SuccessfulCreate: Created pod: retries-1-jl2ls'
- 'Job retries: SuccessfulCreate: Created pod: retries-2-nv9bq'
- 'Job retries: SuccessfulCreate: Created pod: retries-2-p9f95'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 3 Binding'
