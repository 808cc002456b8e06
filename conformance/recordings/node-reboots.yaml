v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 07af7921}
---
releases: [v1.15.1]
facts:
  9s podgroup default/again minMember: 1
  9s podgroup default/again minResources: {cpu: 1.0}
  9s podgroup default/again phase: Running
  9s podgroup default/once minMember: 1
  9s podgroup default/once minResources: {cpu: 1.0}
  9s podgroup default/once phase: Running
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0}
  9s podgroup default/train phase: Running
  9s pods default/again: {Running: 1}
  9s pods default/once: {Running: 1}
  9s pods default/train-w: {Running: 1}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
  19s podgroup default/again minMember: 1
  19s podgroup default/again minResources: {cpu: 1.0}
  19s podgroup default/again phase: Running
  19s podgroup default/once minMember: 1
  19s podgroup default/once minResources: {cpu: 1.0}
  19s podgroup default/once phase: Running
  19s podgroup default/train minMember: 1
  19s podgroup default/train minResources: {cpu: 1.0}
  19s podgroup default/train phase: Running
  19s pods default/again: {Running: 1}
  19s pods default/once: {Running: 1}
  19s pods default/train-w: {Running: 1}
  19s vcjob default/train phase: Running
  19s vcjob default/train retries: 0
  29s podgroup default/again minMember: 1
  29s podgroup default/again minResources: {cpu: 1.0}
  29s podgroup default/again phase: Running
  29s podgroup default/once minMember: 1
  29s podgroup default/once minResources: {cpu: 1.0}
  29s podgroup default/once phase: Completed
  29s podgroup default/train minMember: 1
  29s podgroup default/train minResources: {cpu: 1.0}
  29s podgroup default/train phase: Running
  29s pods default/again: {Running: 1}
  29s pods default/once: {Failed: 1}
  29s pods default/train-w: {Running: 1}
  29s restarts default/again: {'1': 1}
  29s vcjob default/train phase: Running
  29s vcjob default/train retries: 1
messages:
- 'Job train: ExecuteAction: Start to execute action RestartJob '
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
