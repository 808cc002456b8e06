v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 2c0d1038}
---
releases: [v1.15.1]
facts:
  39s podgroup default/patient minMember: 1
  39s podgroup default/patient minResources: {cpu: 1.0}
  39s podgroup default/patient phase: Running
  39s pods default/patient: {Running: 1}
messages:
- 'CronJob patient: SuccessfulCreate: Created job patient-29981382'
- 'Job patient-N: SuccessfulCreate: Created pod: patient-29981382-78vs8'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
