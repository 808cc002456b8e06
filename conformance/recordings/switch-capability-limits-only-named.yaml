v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 168575d9}
---
releases: [v1.8.2]
facts:
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0, example.com/rdma: 1.0, nvidia.com/gpu: 1.0}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 1}
  9s queue team state: Open
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
