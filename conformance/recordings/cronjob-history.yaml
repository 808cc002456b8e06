v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 559113f0}
---
releases: [v1.15.1]
facts:
  19s podgroup default/dropped minMember: 1
  19s podgroup default/dropped minResources: {cpu: 1.0}
  19s podgroup default/dropped phase: Running
  19s podgroup default/failed-dropped minMember: 1
  19s podgroup default/failed-dropped minResources: {cpu: 1.0}
  19s podgroup default/failed-dropped phase: Running
  19s podgroup default/failed-kept minMember: 1
  19s podgroup default/failed-kept minResources: {cpu: 1.0}
  19s podgroup default/failed-kept phase: Running
  19s podgroup default/kept minMember: 1
  19s podgroup default/kept minResources: {cpu: 1.0}
  19s podgroup default/kept phase: Running
  19s pods default/dropped: {Running: 1}
  19s pods default/failed-dropped: {Running: 1}
  19s pods default/failed-kept: {Running: 1}
  19s pods default/kept: {Running: 1}
  29s podgroup default/failed-kept minMember: 1
  29s podgroup default/failed-kept minResources: {cpu: 1.0}
  29s podgroup default/failed-kept phase: Completed
  29s podgroup default/kept minMember: 1
  29s podgroup default/kept minResources: {cpu: 1.0}
  29s podgroup default/kept phase: Completed
  29s pods default/failed-kept: {Failed: 1}
  29s pods default/kept: {Succeeded: 1}
messages:
- 'CronJob dropped: SuccessfulCreate: Created job dropped-29981382'
- 'CronJob dropped: SuccessfulDelete: Deleted job dropped-29981382'
- 'CronJob failed-dropped: MissingJob: Active job went missing: failed-dropped-29981382'
- 'CronJob failed-dropped: SuccessfulCreate: Created job failed-dropped-29981382'
- 'CronJob failed-dropped: SuccessfulDelete: Deleted job failed-dropped-29981382'
- 'CronJob failed-kept: SawCompletedJob: Saw completed job: failed-kept-29981382, condition: Failed'
- 'CronJob failed-kept: SuccessfulCreate: Created job failed-kept-29981382'
- 'CronJob kept: SawCompletedJob: Saw completed job: kept-29981382, condition: Complete'
- 'CronJob kept: SuccessfulCreate: Created job kept-29981382'
- 'Job dropped-N: Completed: Job completed'
- 'Job dropped-N: SuccessfulCreate: Created pod: dropped-29981382-v28qx'
- 'Job failed-dropped-N: BackoffLimitExceeded: Job has reached the specified backoff limit'
- 'Job failed-dropped-N: SuccessfulCreate: Created pod: failed-dropped-29981382-fhjvw'
- 'Job failed-kept-N: BackoffLimitExceeded: Job has reached the specified backoff limit'
- 'Job failed-kept-N: SuccessfulCreate: Created pod: failed-kept-29981382-92z4g'
- 'Job kept-N: Completed: Job completed'
- 'Job kept-N: SuccessfulCreate: Created pod: kept-29981382-ccspp'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
