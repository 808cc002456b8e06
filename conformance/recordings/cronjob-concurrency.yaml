v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: c18b67ab}
---
releases: [v1.15.1]
facts:
  19s podgroup default/allow minMember: 1
  19s podgroup default/allow minResources: {cpu: 1.0}
  19s podgroup default/allow phase: Running
  19s podgroup default/forbid minMember: 1
  19s podgroup default/forbid minResources: {cpu: 1.0}
  19s podgroup default/forbid phase: Running
  19s podgroup default/replace minMember: 1
  19s podgroup default/replace minResources: {cpu: 1.0}
  19s podgroup default/replace phase: Running
  19s pods default/allow: {Running: 1}
  19s pods default/forbid: {Running: 1}
  19s pods default/replace: {Running: 1}
  29s podgroup default/allow minMember: 1
  29s podgroup default/allow minResources: {cpu: 1.0}
  29s podgroup default/allow phase: Running
  29s podgroup default/forbid minMember: 1
  29s podgroup default/forbid minResources: {cpu: 1.0}
  29s podgroup default/forbid phase: Running
  29s podgroup default/replace minMember: 1
  29s podgroup default/replace minResources: {cpu: 1.0}
  29s podgroup default/replace phase: Running
  29s pods default/allow: {Running: 1}
  29s pods default/forbid: {Running: 1}
  29s pods default/replace: {Running: 1}
  39s podgroup default/allow minMember: 1
  39s podgroup default/allow minResources: {cpu: 1.0}
  39s podgroup default/allow phase: Running
  39s podgroup default/forbid minMember: 1
  39s podgroup default/forbid minResources: {cpu: 1.0}
  39s podgroup default/forbid phase: Running
  39s podgroup default/replace minMember: 1
  39s podgroup default/replace minResources: {cpu: 1.0}
  39s podgroup default/replace phase: Running
  39s pods default/allow: {Running: 1}
  39s pods default/forbid: {Running: 1}
  39s pods default/replace: {Running: 1}
  49s podgroup default/allow minMember: 1
  49s podgroup default/allow minResources: {cpu: 1.0}
  49s podgroup default/allow phase: Running
  49s podgroup default/forbid minMember: 1
  49s podgroup default/forbid minResources: {cpu: 1.0}
  49s podgroup default/forbid phase: Running
  49s podgroup default/replace minMember: 1
  49s podgroup default/replace minResources: {cpu: 1.0}
  49s podgroup default/replace phase: Running
  49s pods default/allow: {Running: 1}
  49s pods default/forbid: {Running: 1}
  49s pods default/replace: {Running: 1}
  59s podgroup default/allow minMember: 1
  59s podgroup default/allow minResources: {cpu: 1.0}
  59s podgroup default/allow phase: Running
  59s podgroup default/forbid minMember: 1
  59s podgroup default/forbid minResources: {cpu: 1.0}
  59s podgroup default/forbid phase: Running
  59s podgroup default/replace minMember: 1
  59s podgroup default/replace minResources: {cpu: 1.0}
  59s podgroup default/replace phase: Running
  59s pods default/allow: {Running: 1}
  59s pods default/forbid: {Running: 1}
  59s pods default/replace: {Running: 1}
  69s podgroup default/allow minMember: 1
  69s podgroup default/allow minResources: {cpu: 1.0}
  69s podgroup default/allow phase: Running
  69s podgroup default/forbid minMember: 1
  69s podgroup default/forbid minResources: {cpu: 1.0}
  69s podgroup default/forbid phase: Running
  69s podgroup default/replace minMember: 1
  69s podgroup default/replace minResources: {cpu: 1.0}
  69s podgroup default/replace phase: Running
  69s pods default/allow: {Running: 1}
  69s pods default/forbid: {Running: 1}
  69s pods default/replace: {Running: 1}
  79s podgroup default/allow minMember: 1
  79s podgroup default/allow minResources: {cpu: 1.0}
  79s podgroup default/allow phase: Running
  79s podgroup default/forbid minMember: 1
  79s podgroup default/forbid minResources: {cpu: 1.0}
  79s podgroup default/forbid phase: Running
  79s podgroup default/replace minMember: 1
  79s podgroup default/replace minResources: {cpu: 1.0}
  79s podgroup default/replace phase: Running
  79s pods default/allow: {Running: 2}
  79s pods default/forbid: {Running: 1}
  79s pods default/replace: {Running: 1}
messages:
- 'CronJob allow: SuccessfulCreate: Created job allow-29981382'
- 'CronJob allow: SuccessfulCreate: Created job allow-29981383'
- 'CronJob forbid: JobAlreadyActive: Not starting job because prior execution is running and concurrency policy is Forbid'
- 'CronJob forbid: SuccessfulCreate: Created job forbid-29981382'
- 'CronJob replace: SuccessfulCreate: Created job replace-29981382'
- 'CronJob replace: SuccessfulCreate: Created job replace-29981383'
- 'CronJob replace: SuccessfulDelete: Deleted job replace-29981382'
- 'Job allow-N: SuccessfulCreate: Created pod: allow-29981382-85xsm'
- 'Job allow-N: SuccessfulCreate: Created pod: allow-29981383-pt9ph'
- 'Job forbid-N: SuccessfulCreate: Created pod: forbid-29981382-m7sfz'
- 'Job replace-N: SuccessfulCreate: Created pod: replace-29981382-2dp22'
- 'Job replace-N: SuccessfulCreate: Created pod: replace-29981383-vwmbk'
- 'PodGroup podgroup-17a75905-d45f-45d4-9f21-N: Scheduled: pod group is ready'
- 'PodGroup podgroup-17a75905-d45f-45d4-9f21-N: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
