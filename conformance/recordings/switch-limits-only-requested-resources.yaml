v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 19b20c1c}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 19b20c1c}
---
releases: [v1.9.0, v1.10.2]
facts:
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0, nvidia.com/gpu: 4.0}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 1}
  9s queue team state: Open
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
  19s podgroup default/report minMember: 1
  19s podgroup default/report minResources: {cpu: 1.0}
  19s podgroup default/train minMember: 1
  19s podgroup default/train minResources: {cpu: 1.0, nvidia.com/gpu: 4.0}
  19s podgroup default/train phase: Running
  19s pods default/train-w: {Running: 1}
  19s queue team state: Open
  19s vcjob default/report retries: 0
  19s vcjob default/train phase: Running
  19s vcjob default/train retries: 0
messages:
- 'PodGroup report-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.9.0]
facts:
  19s podgroup default/report phase: Pending
  19s vcjob default/report phase: Pending
messages:
- 'Job report: PodGroupPending: PodGroup default:report unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job train: PodGroupPending: PodGroup default:train unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup report-UID: Unschedulable: queue resource quota insufficient'
---
releases: [v1.10.2]
facts:
  19s podgroup default/report phase: Running
  19s pods default/report-w: {Running: 1}
  19s vcjob default/report phase: Running
messages:
- 'Job report: PodGroupPending: PodGroup default:report unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup report-UID: Scheduled: pod group is ready'
