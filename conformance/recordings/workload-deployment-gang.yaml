v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 3085368f}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 3085368f}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 3085368f}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 3085368f}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3085368f}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 3085368f}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3085368f}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 3085368f}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3085368f}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-5d58744fc4 from 0 to 4'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/web minMember: 3
  9s podgroup default/web minResources: {cpu: 6.0}
  9s podgroup default/web phase: Pending
  9s pods default/web: {Pending: 4}
messages:
- 'PodGroup podgroup-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
facts:
  9s podgroup default/web minMember: 1
  9s podgroup default/web minResources: {cpu: 2.0}
  9s podgroup default/web phase: Running
  9s pods default/web: {Pending: 2, Running: 2}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
---
releases: [v1.8.2]
messages:
- 'Pod web-5d58744fc4-2gxrc: FailedScheduling: all nodes are unavailable'
- 'Pod web-5d58744fc4-95rtz: FailedScheduling: all nodes are unavailable'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-2gxrc'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-5zpcb'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-95rtz'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-gj268'
---
releases: [v1.9.0]
messages:
- 'Pod web-5d58744fc4-6xv82: FailedScheduling: all nodes are unavailable'
- 'Pod web-5d58744fc4-qqk75: FailedScheduling: all nodes are unavailable'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-5sc9z'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-6xv82'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-qqk75'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-sb572'
---
releases: [v1.10.2]
messages:
- 'Pod web-5d58744fc4-drswp: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-drswp: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-g4gwn: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-g4gwn: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-drswp'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-dvbgp'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-g4gwn'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-xlz74'
---
releases: [v1.11.2]
messages:
- 'Pod web-5d58744fc4-j72j2: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-j72j2: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-psd6t: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-psd6t: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-8frqm'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-dgmnz'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-j72j2'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-psd6t'
---
releases: [v1.12.2]
messages:
- 'Pod web-5d58744fc4-7j5cd: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod web-5d58744fc4-dmjsr: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod web-5d58744fc4-mqgxp: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod web-5d58744fc4-zbj24: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: queue resource quota insufficient'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-7j5cd'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-dmjsr'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-mqgxp'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-zbj24'
---
releases: [v1.13.0]
messages:
- 'Pod web-5d58744fc4-2w5jc: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod web-5d58744fc4-cddgs: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod web-5d58744fc4-kfblg: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod web-5d58744fc4-wfjbp: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-2w5jc'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-cddgs'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-kfblg'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-wfjbp'
---
releases: [v1.14.4]
messages:
- 'Pod web-5d58744fc4-djljp: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod web-5d58744fc4-qvsvt: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod web-5d58744fc4-qwmj2: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod web-5d58744fc4-tlc8c: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-djljp'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-qvsvt'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-qwmj2'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-tlc8c'
---
releases: [v1.15.1]
messages:
- 'Pod web-5d58744fc4-5kww2: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod web-5d58744fc4-b7p9q: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod web-5d58744fc4-jt75x: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod web-5d58744fc4-x8cpz: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-5kww2'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-b7p9q'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-jt75x'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-x8cpz'
---
releases: [v1.16.0-alpha.1]
messages:
- 'Pod web-5d58744fc4-7pgk2: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod web-5d58744fc4-98mjv: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod web-5d58744fc4-rcdpc: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'Pod web-5d58744fc4-tkvqc: FailedScheduling: pod group is not ready, 3 minAvailable, 4 Pending; Pending: 4 Unschedulable'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-7pgk2'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-98mjv'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-rcdpc'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-tkvqc'
