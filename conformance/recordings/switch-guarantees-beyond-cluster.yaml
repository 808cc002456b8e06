v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 38df0773}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 38df0773}
---
releases: [v1.9.0, v1.10.2]
facts:
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 2.0}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/train retries: 0
---
releases: [v1.9.0]
incidents:
  scheduler crash: 'panic: resource is not sufficient to do operation: <cpu 8000.00, memory 68719476736.00, pods 110.00> sub <cpu 12000.00, memory 0.00> [recovered, repanicked]'
facts:
  9s podgroup default/train phase: Pending
  9s vcjob default/train phase: Pending
---
releases: [v1.10.2]
facts:
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 1}
  9s vcjob default/train phase: Running
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
