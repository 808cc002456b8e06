v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 5b5df46d}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 5b5df46d}
---
releases: [v1.10.2, v1.11.2]
facts:
  9s queue org state: Open
  9s queue team state: Open
---
releases: [v1.10.2]
facts:
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 1}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.11.2]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: can only submit job to leaf queue, queue `org` has 1 child queues;"
