v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 4f963fa4}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 4f963fa4}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 4f963fa4}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 4f963fa4}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 4f963fa4}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 4f963fa4}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 4f963fa4}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 4f963fa4}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 4f963fa4}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/batch minMember: 1
  9s podgroup default/batch minResources: {cpu: 1.0}
  9s podgroup default/batch phase: Running
  9s pods default/batch: {Running: 2}
  19s podgroup default/batch minMember: 1
  19s podgroup default/batch minResources: {cpu: 1.0}
  19s podgroup default/batch phase: Running
  19s pods default/batch: {Running: 2, Succeeded: 2}
  29s podgroup default/batch minMember: 1
  29s podgroup default/batch minResources: {cpu: 1.0}
  29s podgroup default/batch phase: Completed
  29s pods default/batch: {Succeeded: 4}
messages:
- 'Job batch: Completed: Job completed'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding'
---
releases: [v1.8.2]
messages:
- 'Job batch: SuccessfulCreate: Created pod: batch-dz4n7'
- 'Job batch: SuccessfulCreate: Created pod: batch-kl9x2'
- 'Job batch: SuccessfulCreate: Created pod: batch-rfmsb'
- 'Job batch: SuccessfulCreate: Created pod: batch-sfnwg'
---
releases: [v1.9.0]
messages:
- 'Job batch: SuccessfulCreate: Created pod: batch-bqm45'
- 'Job batch: SuccessfulCreate: Created pod: batch-hmljg'
- 'Job batch: SuccessfulCreate: Created pod: batch-lrmv5'
- 'Job batch: SuccessfulCreate: Created pod: batch-ngzqp'
---
releases: [v1.10.2]
messages:
- 'Job batch: SuccessfulCreate: Created pod: batch-688bc'
- 'Job batch: SuccessfulCreate: Created pod: batch-79tx8'
- 'Job batch: SuccessfulCreate: Created pod: batch-c9xw7'
- 'Job batch: SuccessfulCreate: Created pod: batch-nc6dc'
---
releases: [v1.11.2]
messages:
- 'Job batch: SuccessfulCreate: Created pod: batch-9rcmq'
- 'Job batch: SuccessfulCreate: Created pod: batch-f9z7q'
- 'Job batch: SuccessfulCreate: Created pod: batch-kfg4x'
- 'Job batch: SuccessfulCreate: Created pod: batch-z98pm'
---
releases: [v1.12.2]
messages:
- 'Job batch: SuccessfulCreate: Created pod: batch-6gt5n'
- 'Job batch: SuccessfulCreate: Created pod: batch-9wkwz'
- 'Job batch: SuccessfulCreate: Created pod: batch-j6vzk'
- 'Job batch: SuccessfulCreate: Created pod: batch-vpkwz'
---
releases: [v1.13.0]
messages:
- 'Job batch: SuccessfulCreate: Created pod: batch-4ncxb'
- 'Job batch: SuccessfulCreate: Created pod: batch-fldj2'
- 'Job batch: SuccessfulCreate: Created pod: batch-jpr4q'
- 'Job batch: SuccessfulCreate: Created pod: batch-lv95g'
- 'PodGroup podgroup-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Binding'
---
releases: [v1.14.4]
messages:
- 'Job batch: SuccessfulCreate: Created pod: batch-5fhbp'
- 'Job batch: SuccessfulCreate: Created pod: batch-z2tsl'
- 'Job batch: SuccessfulCreate: Created pod: batch-zs549'
- 'Job batch: SuccessfulCreate: Created pod: batch-zscxd'
---
releases: [v1.15.1]
messages:
- 'Job batch: SuccessfulCreate: Created pod: batch-22rtb'
- 'Job batch: SuccessfulCreate: Created pod: batch-hb6jh'
- 'Job batch: SuccessfulCreate: Created pod: batch-hcwzm'
- 'Job batch: SuccessfulCreate: Created pod: batch-xpmkl'
---
releases: [v1.16.0-alpha.1]
messages:
- 'Job batch: SuccessfulCreate: Created pod: batch-d4j99'
- 'Job batch: SuccessfulCreate: Created pod: batch-ggr28'
- 'Job batch: SuccessfulCreate: Created pod: batch-srcfx'
- 'Job batch: SuccessfulCreate: Created pod: batch-xqhzs'
