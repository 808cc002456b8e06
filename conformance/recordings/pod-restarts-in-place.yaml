v1.10.2: {kubernetes: v1.34.3, runs: 2, digest: 263fb56b}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 263fb56b}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/done minMember: 1
  9s podgroup default/done minResources: {cpu: 1.0}
  9s podgroup default/done phase: Completed
  9s podgroup default/never minMember: 1
  9s podgroup default/never minResources: {cpu: 1.0}
  9s podgroup default/on-failure minMember: 1
  9s podgroup default/on-failure minResources: {cpu: 1.0}
  9s podgroup default/on-failure phase: Running
  9s podgroup default/unstated minMember: 1
  9s podgroup default/unstated minResources: {cpu: 1.0}
  9s podgroup default/unstated phase: Running
  9s pods default/done: {Succeeded: 1}
  9s pods default/never: {Failed: 1}
  9s pods default/on-failure: {Running: 1}
  9s pods default/unstated-w: {Running: 1}
  9s restarts default/on-failure: {'1': 1}
  9s restarts default/unstated-w: {'1': 1}
  9s vcjob default/unstated phase: Running
  9s vcjob default/unstated retries: 0
  19s podgroup default/done minMember: 1
  19s podgroup default/done minResources: {cpu: 1.0}
  19s podgroup default/done phase: Completed
  19s podgroup default/never minMember: 1
  19s podgroup default/never minResources: {cpu: 1.0}
  19s podgroup default/on-failure minMember: 1
  19s podgroup default/on-failure minResources: {cpu: 1.0}
  19s podgroup default/on-failure phase: Running
  19s podgroup default/unstated minMember: 1
  19s podgroup default/unstated minResources: {cpu: 1.0}
  19s podgroup default/unstated phase: Running
  19s pods default/done: {Succeeded: 1}
  19s pods default/never: {Failed: 1}
  19s pods default/on-failure: {Running: 1}
  19s pods default/unstated-w: {Running: 1}
  19s restarts default/on-failure: {'2': 1}
  19s restarts default/unstated-w: {'2': 1}
  19s vcjob default/unstated phase: Running
  19s vcjob default/unstated retries: 0
  29s podgroup default/done minMember: 1
  29s podgroup default/done minResources: {cpu: 1.0}
  29s podgroup default/done phase: Completed
  29s podgroup default/never minMember: 1
  29s podgroup default/never minResources: {cpu: 1.0}
  29s podgroup default/on-failure minMember: 1
  29s podgroup default/on-failure minResources: {cpu: 1.0}
  29s podgroup default/on-failure phase: Running
  29s podgroup default/unstated minMember: 1
  29s podgroup default/unstated minResources: {cpu: 1.0}
  29s podgroup default/unstated phase: Running
  29s pods default/done: {Succeeded: 1}
  29s pods default/never: {Failed: 1}
  29s pods default/on-failure: {Running: 1}
  29s pods default/unstated-w: {Running: 1}
  29s restarts default/on-failure: {'2': 1}
  29s restarts default/unstated-w: {'2': 1}
  29s vcjob default/unstated phase: Running
  29s vcjob default/unstated retries: 0
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.10.2]
facts:
  9s podgroup default/never phase: Inqueue
  19s podgroup default/never phase: Inqueue
  29s podgroup default/never phase: Inqueue
messages:
- 'Job unstated: PodGroupPending: PodGroup default:unstated unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Failed, 1 minAvailable'
- 'PodGroup unstated-127e309a-fb57-4bfb-9c3d-N: Scheduled: pod group is ready'
- 'PodGroup unstated-127e309a-fb57-4bfb-9c3d-N: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.15.1]
facts:
  9s podgroup default/never phase: Completed
  19s podgroup default/never phase: Completed
  29s podgroup default/never phase: Completed
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup unstated-UID: Scheduled: pod group is ready'
- 'PodGroup unstated-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup unstated-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
