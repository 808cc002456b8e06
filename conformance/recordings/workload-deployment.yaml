v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: f44a1ba1}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: f44a1ba1}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f44a1ba1}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: f44a1ba1}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f44a1ba1}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: f44a1ba1}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f44a1ba1}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: f44a1ba1}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f44a1ba1}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/web minMember: 1
  9s podgroup default/web minResources: {cpu: 2.0}
  9s podgroup default/web phase: Running
  9s pods default/web: {Pending: 2, Running: 2}
messages:
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-5d58744fc4 from 0 to 4'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 2/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
---
releases: [v1.8.2]
messages:
- 'Pod web-5d58744fc4-l2j6j: FailedScheduling: all nodes are unavailable'
- 'Pod web-5d58744fc4-lb9s9: FailedScheduling: all nodes are unavailable'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-hbscd'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-l2j6j'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-lb9s9'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-qj5hk'
---
releases: [v1.9.0]
messages:
- 'Pod web-5d58744fc4-cw7fh: FailedScheduling: all nodes are unavailable'
- 'Pod web-5d58744fc4-n5w9w: FailedScheduling: all nodes are unavailable'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-cw7fh'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-czvq5'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-hmjb9'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-n5w9w'
---
releases: [v1.10.2]
messages:
- 'Pod web-5d58744fc4-588nn: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-588nn: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-ggss5: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-ggss5: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-588nn'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-crm24'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-ggss5'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-z5qzr'
---
releases: [v1.11.2]
messages:
- 'Pod web-5d58744fc4-2dtsl: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-2dtsl: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-bv8pq: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-bv8pq: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-2dtsl'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-2kfvq'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-48qsz'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-bv8pq'
---
releases: [v1.12.2]
messages:
- 'Pod web-5d58744fc4-97wzr: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-97wzr: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-qc24q: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-qc24q: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-42rb5'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-97wzr'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-f4q8f'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-qc24q'
---
releases: [v1.13.0]
messages:
- 'Pod web-5d58744fc4-tnzjb: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-tnzjb: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-zsh2n: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-zsh2n: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: 2/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-78xt4'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-pp8gb'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-tnzjb'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-zsh2n'
---
releases: [v1.14.4]
messages:
- 'Pod web-5d58744fc4-d4tjt: FailedScheduling: pod group is ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-d4tjt: FailedScheduling: pod group is ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-r4m98: FailedScheduling: pod group is ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-r4m98: FailedScheduling: pod group is ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-29f9r'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-d4tjt'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-l886t'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-r4m98'
---
releases: [v1.15.1]
messages:
- 'Pod web-5d58744fc4-ndc5n: FailedScheduling: pod group is ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-ndc5n: FailedScheduling: pod group is ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-rnzsz: FailedScheduling: pod group is ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-rnzsz: FailedScheduling: pod group is ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-7pvp8'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-ndc5n'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-rnzsz'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-vxzf7'
---
releases: [v1.16.0-alpha.1]
messages:
- 'Pod web-5d58744fc4-c69n6: FailedScheduling: pod group is ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-c69n6: FailedScheduling: pod group is ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-p5b84: FailedScheduling: pod group is ready, 1 minAvailable, 2 Binding, 2 Pending; Pending: 2 Unschedulable'
- 'Pod web-5d58744fc4-p5b84: FailedScheduling: pod group is ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-c69n6'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-p5b84'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-q2fvm'
- 'ReplicaSet web-5d58744fc4: SuccessfulCreate: Created pod: web-5d58744fc4-rmjgv'
