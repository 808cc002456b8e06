v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 8badc1da}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 8badc1da}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 8badc1da}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 8badc1da}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 8badc1da}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 8badc1da}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 8badc1da}
v1.15.1: {kubernetes: v1.34.3, runs: 4, digest: 8badc1da}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 8badc1da}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/large minMember: 1
  9s podgroup default/large minResources: {cpu: 6.0}
  9s podgroup default/large phase: Inqueue
  9s podgroup default/long minMember: 1
  9s podgroup default/long minResources: {cpu: 4.0}
  9s podgroup default/long phase: Running
  9s podgroup default/short minMember: 1
  9s podgroup default/short minResources: {cpu: 4.0}
  9s podgroup default/short phase: Running
  9s pods default/large: {Pending: 1}
  9s pods default/long: {Running: 1}
  9s pods default/short: {Running: 1}
  19s podgroup default/large minMember: 1
  19s podgroup default/large minResources: {cpu: 6.0}
  19s podgroup default/large phase: Inqueue
  19s podgroup default/late minMember: 1
  19s podgroup default/late minResources: {cpu: 3.0}
  19s podgroup default/late phase: Running
  19s podgroup default/long minMember: 1
  19s podgroup default/long minResources: {cpu: 4.0}
  19s podgroup default/long phase: Running
  19s podgroup default/short minMember: 1
  19s podgroup default/short minResources: {cpu: 4.0}
  19s podgroup default/short phase: Completed
  19s pods default/large: {Pending: 1}
  19s pods default/late: {Running: 1}
  19s pods default/long: {Running: 1}
  19s pods default/short: {Succeeded: 1}
  29s podgroup default/large minMember: 1
  29s podgroup default/large minResources: {cpu: 6.0}
  29s podgroup default/large phase: Inqueue
  29s podgroup default/late minMember: 1
  29s podgroup default/late minResources: {cpu: 3.0}
  29s podgroup default/late phase: Running
  29s podgroup default/long minMember: 1
  29s podgroup default/long minResources: {cpu: 4.0}
  29s podgroup default/long phase: Completed
  29s podgroup default/short minMember: 1
  29s podgroup default/short minResources: {cpu: 4.0}
  29s podgroup default/short phase: Completed
  29s pods default/large: {Pending: 1}
  29s pods default/late: {Running: 1}
  29s pods default/long: {Succeeded: 1}
  29s pods default/short: {Succeeded: 1}
messages:
- 'Job long: Completed: Job completed'
- 'Job short: Completed: Job completed'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup podgroup-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: resource in cluster is overused: overused cpu'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2]
messages:
- 'Job large: SuccessfulCreate: Created pod: large-z56zc'
- 'Job late: SuccessfulCreate: Created pod: late-8w25t'
- 'Job long: SuccessfulCreate: Created pod: long-6md6g'
- 'Job short: SuccessfulCreate: Created pod: short-m6npc'
- 'Pod large-z56zc: FailedScheduling: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod late-8w25t: FailedScheduling: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.9.0]
messages:
- 'Job large: SuccessfulCreate: Created pod: large-d9v88'
- 'Job late: SuccessfulCreate: Created pod: late-ftvxd'
- 'Job long: SuccessfulCreate: Created pod: long-fxgvc'
- 'Job short: SuccessfulCreate: Created pod: short-ptqmn'
- 'Pod large-d9v88: FailedScheduling: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod late-ftvxd: FailedScheduling: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.10.2]
messages:
- 'Job large: SuccessfulCreate: Created pod: large-hqshz'
- 'Job late: SuccessfulCreate: Created pod: late-xtx52'
- 'Job long: SuccessfulCreate: Created pod: long-wgnz8'
- 'Job short: SuccessfulCreate: Created pod: short-ddvk4'
- 'Pod large-hqshz: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod late-xtx52: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.11.2]
messages:
- 'Job large: SuccessfulCreate: Created pod: large-m5vtd'
- 'Job late: SuccessfulCreate: Created pod: late-b8hlx'
- 'Job long: SuccessfulCreate: Created pod: long-4wbws'
- 'Job short: SuccessfulCreate: Created pod: short-bzxtd'
- 'Pod large-m5vtd: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod late-b8hlx: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.12.2]
messages:
- 'Job large: SuccessfulCreate: Created pod: large-b7gkw'
- 'Job late: SuccessfulCreate: Created pod: late-v9t6q'
- 'Job long: SuccessfulCreate: Created pod: long-xngf7'
- 'Job short: SuccessfulCreate: Created pod: short-bhfxn'
- 'Pod large-b7gkw: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod late-v9t6q: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.13.0]
messages:
- 'Job large: SuccessfulCreate: Created pod: large-l77bn'
- 'Job late: SuccessfulCreate: Created pod: late-vtjrt'
- 'Job long: SuccessfulCreate: Created pod: long-vmsl5'
- 'Job short: SuccessfulCreate: Created pod: short-ng22b'
- 'Pod large-l77bn: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod late-vtjrt: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
---
releases: [v1.14.4]
messages:
- 'Job large: SuccessfulCreate: Created pod: large-hz2t9'
- 'Job late: SuccessfulCreate: Created pod: late-n92s7'
- 'Job long: SuccessfulCreate: Created pod: long-ltsz9'
- 'Job short: SuccessfulCreate: Created pod: short-qj9f2'
- 'Pod large-hz2t9: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod late-n92s7: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.15.1]
messages:
- 'Job large: SuccessfulCreate: Created pod: large-p796d'
- 'Job late: SuccessfulCreate: Created pod: late-5w58d'
- 'Job long: SuccessfulCreate: Created pod: long-5k8xh'
- 'Job short: SuccessfulCreate: Created pod: short-ctl4v'
- 'Pod large-p796d: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod late-5w58d: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.16.0-alpha.1]
messages:
- 'Job large: SuccessfulCreate: Created pod: large-btbkf'
- 'Job late: SuccessfulCreate: Created pod: late-j6rcg'
- 'Job long: SuccessfulCreate: Created pod: long-h6bxv'
- 'Job short: SuccessfulCreate: Created pod: short-q5snn'
- 'Pod large-btbkf: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod late-j6rcg: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
