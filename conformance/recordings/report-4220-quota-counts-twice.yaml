v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 7f7f8ac7}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 7f7f8ac7}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 7f7f8ac7}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 7f7f8ac7}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 7f7f8ac7}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 7f7f8ac7}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 7f7f8ac7}
v1.15.1: {kubernetes: v1.34.3, runs: 4, digest: 7f7f8ac7}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 7f7f8ac7}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 4.0}
  9s podgroup default/first phase: Running
  9s pods default/first: {Running: 1}
  19s podgroup default/first minMember: 1
  19s podgroup default/first minResources: {cpu: 4.0}
  19s podgroup default/first phase: Running
  19s podgroup default/second minMember: 1
  19s podgroup default/second minResources: {cpu: 4.0}
  19s podgroup default/second phase: Pending
  19s pods default/first: {Running: 1}
  19s pods default/second: {Pending: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: resource quota insufficient, requested: map[limits.cpu:{{4 0} {<nil>} 4 DecimalSI}], used: map[limits.cpu:{{8 0} {<nil>} 8 DecimalSI}], limited: map[limits.cpu:{{10 0} {<nil>} 10 DecimalSI}]'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod second: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Pod second: FailedScheduling: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.13.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
