v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: '94457490'}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: '94457490'}
---
releases: [v1.11.2, v1.12.2]
facts:
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 1.0}
  9s podgroup default/first phase: Running
  9s podgroup default/second minMember: 1
  9s podgroup default/second minResources: {cpu: 2.0}
  9s podgroup default/second phase: Running
  9s podgroup default/third minMember: 1
  9s podgroup default/third minResources: {cpu: 2.0}
  9s pods default/first-w: {Running: 1}
  9s pods default/second-w: {Running: 1}
  9s queue a state: Open
  9s queue b state: Open
  9s queue c state: Open
  9s vcjob default/first phase: Running
  9s vcjob default/first retries: 0
  9s vcjob default/second phase: Running
  9s vcjob default/second retries: 0
  9s vcjob default/third retries: 0
messages:
- 'PodGroup first-UID: Scheduled: pod group is ready'
- 'PodGroup first-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup second-UID: Scheduled: pod group is ready'
- 'PodGroup second-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup third-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.11.2]
incidents:
  scheduler crash: 'panic: resource is not sufficient to do operation: <cpu 8000.00, memory 68719476736.00, pods 110.00> sub <cpu 10000.00, memory 0.00, pods 3.00> [recovered, repanicked]'
facts:
  9s podgroup default/third phase: Inqueue
  9s pods default/third-w: {Pending: 1}
  9s vcjob default/third phase: Pending
messages:
- 'Job first: PodGroupPending: PodGroup default:first unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job second: PodGroupPending: PodGroup default:second unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job third: PodGroupPending: PodGroup default:third unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.12.2]
facts:
  9s podgroup default/third phase: Running
  9s pods default/third-w: {Running: 1}
  9s vcjob default/third phase: Running
messages:
- 'PodGroup third-UID: Scheduled: pod group is ready'
