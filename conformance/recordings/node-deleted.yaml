v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 050491f0}
---
releases: [v1.15.1]
facts:
  9s nodes default/train-w: {a: 1}
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 2.0}
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 1}
  9s vcjob default/train phase: Running
  9s vcjob default/train retries: 0
  19s nodes default/train-w: {a: 1}
  19s podgroup default/train minMember: 1
  19s podgroup default/train minResources: {cpu: 2.0}
  19s podgroup default/train phase: Running
  19s pods default/train-w: {Running: 1}
  19s vcjob default/train phase: Running
  19s vcjob default/train retries: 0
  29s nodes default/train-w: {a: 1}
  29s podgroup default/train minMember: 1
  29s podgroup default/train minResources: {cpu: 2.0}
  29s podgroup default/train phase: Running
  29s pods default/train-w: {Running: 1}
  29s vcjob default/train phase: Running
  29s vcjob default/train retries: 0
  39s nodes default/train-w: {a: 1}
  39s podgroup default/train minMember: 1
  39s podgroup default/train minResources: {cpu: 2.0}
  39s podgroup default/train phase: Running
  39s pods default/train-w: {Running: 1}
  39s vcjob default/train phase: Running
  39s vcjob default/train retries: 0
  49s nodes default/train-w: {a: 1}
  49s podgroup default/train minMember: 1
  49s podgroup default/train minResources: {cpu: 2.0}
  49s podgroup default/train phase: Running
  49s pods default/train-w: {Running: 1}
  49s vcjob default/train phase: Running
  49s vcjob default/train retries: 0
  59s podgroup default/train minMember: 1
  59s podgroup default/train minResources: {cpu: 2.0}
  59s podgroup default/train phase: Running
  59s pods default/train-w: {Running: 1}
  59s vcjob default/train phase: Running
  69s podgroup default/train minMember: 1
  69s podgroup default/train minResources: {cpu: 2.0}
  69s podgroup default/train phase: Running
  69s pods default/train-w: {Running: 1}
  69s vcjob default/train phase: Running
  79s nodes default/train-w: {b: 1}
  79s podgroup default/train minMember: 1
  79s podgroup default/train minResources: {cpu: 2.0}
  79s podgroup default/train phase: Running
  79s pods default/train-w: {Running: 1}
  79s vcjob default/train phase: Running
  79s vcjob default/train retries: 1
varies:
  59s nodes default/train-w: [{a: 1}, {b: 1}]
  59s vcjob default/train retries: [0, 1]
  69s nodes default/train-w: [{a: 1}, {b: 1}]
  69s vcjob default/train retries: [0, 1]
messages:
- 'Job train: ExecuteAction: Start to execute action RestartJob '
- 'Node a: RemovingNode: Node a event: Removing Node a from Controller'
- 'PodGroup train-UID: Scheduled: pod group is ready'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
