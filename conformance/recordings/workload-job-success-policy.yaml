v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f17af8ac}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: f17af8ac}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/leader minMember: 1
  9s podgroup default/leader minResources: {cpu: 1.0}
  9s podgroup default/leader phase: Completed
  9s pods default/leader: {Succeeded: 1}
messages:
- 'Job leader: Completed: Job completed'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.10.2]
messages:
- 'Job leader: SuccessfulCreate: Created pod: leader-0-54c2t'
---
releases: [v1.15.1]
messages:
- 'Job leader: SuccessfulCreate: Created pod: leader-0-pwzps'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
