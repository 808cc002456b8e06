v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 0ff60b09}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 0ff60b09}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s claims default/kube: {Bound: 1}
  9s claims default/volcano: {Bound: 1}
  9s nodes default/first: {a: 1}
  9s nodes default/holder: {a: 1}
  9s nodes default/unmounted: {a: 1}
  9s podgroup default/holder minMember: 1
  9s podgroup default/holder minResources: {cpu: 1.0}
  9s podgroup default/holder phase: Running
  9s podgroup default/unmounted minMember: 1
  9s podgroup default/unmounted minResources: {cpu: 1.0}
  9s podgroup default/unmounted phase: Running
  9s pods default/first: {Running: 1}
  9s pods default/holder: {Running: 1}
  9s pods default/second: {Pending: 1}
  9s pods default/unmounted: {Bound: 1}
  19s claims default/kube: {Bound: 1}
  19s claims default/volcano: {Bound: 1}
  19s nodes default/holder: {a: 1}
  19s nodes default/unmounted: {a: 1}
  19s nodes default/urgent: {a: 1}
  19s podgroup default/holder minMember: 1
  19s podgroup default/holder minResources: {cpu: 1.0}
  19s podgroup default/holder phase: Running
  19s podgroup default/unmounted minMember: 1
  19s podgroup default/unmounted minResources: {cpu: 1.0}
  19s podgroup default/unmounted phase: Running
  19s pods default/holder: {Running: 1}
  19s pods default/unmounted: {Bound: 1}
  19s pods default/urgent: {Running: 1}
messages:
- 'Pod first: Preempted: Preempted by pod UID on node a'
- 'Pod second: FailedScheduling: 0/1 nodes are available: 1 node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod. no new claims to deallocate, preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.'
- 'Pod second: Preempted: Preempted by pod UID on node a'
- 'Pod urgent: FailedScheduling: 0/1 nodes are available: 1 node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod.'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.15.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
