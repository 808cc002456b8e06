v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 35ac453b}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 35ac453b}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/web minMember: 1
  9s podgroup default/web minResources: {cpu: 1.0}
  9s podgroup default/web phase: Running
  9s pods default/old: {Running: 10}
  19s podgroup default/web minMember: 1
  19s podgroup default/web minResources: {cpu: 1.0}
  19s podgroup default/web phase: Running
  19s pods default/new: {Pending: 5}
  19s pods default/old: {Running: 8}
  29s podgroup default/web minMember: 1
  29s podgroup default/web minResources: {cpu: 1.0}
  29s podgroup default/web phase: Running
  29s pods default/new: {Pending: 7}
  29s pods default/old: {Running: 11}
messages:
- 'Deployment web: ScalingReplicaSet: Scaled down replica set web-6b67cb5649 from 10 to 8'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-558f97466d from 0 to 3'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-558f97466d from 3 to 5'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-558f97466d from 5 to 7'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-6b67cb5649 from 0 to 10'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-6b67cb5649 from 8 to 11'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.10.2]
messages:
- 'Pod web-558f97466d-6845t: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod web-558f97466d-bk8h4: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod web-558f97466d-gvhvq: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod web-558f97466d-lrvrq: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod web-558f97466d-mcqpl: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod web-558f97466d-nhj22: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod web-558f97466d-v9rkq: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: (combined from similar events): 7/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable. Origin reason is web-558f97466d-gvhvq: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 5/5 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 5 Pending; Pending: 5 Unschedulable. Origin reason is web-558f97466d-6845t: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 5/5 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 5 Pending; Pending: 5 Unschedulable. Origin reason is web-558f97466d-gvhvq: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 5/5 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 5 Pending; Pending: 5 Unschedulable. Origin reason is web-558f97466d-mcqpl: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 5/5 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 5 Pending; Pending: 5 Unschedulable. Origin reason is web-558f97466d-nhj22: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 5/5 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 5 Pending; Pending: 5 Unschedulable. Origin reason is web-558f97466d-v9rkq: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 7/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable. Origin reason is web-558f97466d-bk8h4: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 7/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable. Origin reason is web-558f97466d-lrvrq: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 7/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable. Origin reason is web-558f97466d-mcqpl: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 7/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable. Origin reason is web-558f97466d-v9rkq: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'ReplicaSet web-558f97466d: SuccessfulCreate: Created pod: web-558f97466d-6845t'
- 'ReplicaSet web-558f97466d: SuccessfulCreate: Created pod: web-558f97466d-bk8h4'
- 'ReplicaSet web-558f97466d: SuccessfulCreate: Created pod: web-558f97466d-gvhvq'
- 'ReplicaSet web-558f97466d: SuccessfulCreate: Created pod: web-558f97466d-lrvrq'
- 'ReplicaSet web-558f97466d: SuccessfulCreate: Created pod: web-558f97466d-mcqpl'
- 'ReplicaSet web-558f97466d: SuccessfulCreate: Created pod: web-558f97466d-nhj22'
- 'ReplicaSet web-558f97466d: SuccessfulCreate: Created pod: web-558f97466d-v9rkq'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: (combined from similar events): Created pod: web-6b67cb5649-wc96g'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-2scn8'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-4ct97'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-7ffl4'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-856cl'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-ctd9d'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-pcfjg'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-rzkn8'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-vwc48'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-wsh4g'
- 'ReplicaSet web-6b67cb5649: SuccessfulDelete: Deleted pod: web-6b67cb5649-7ffl4'
- 'ReplicaSet web-6b67cb5649: SuccessfulDelete: Deleted pod: web-6b67cb5649-pcfjg'
---
releases: [v1.15.1]
messages:
- 'Pod web-558f97466d-5ggwc: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod web-558f97466d-7p7z4: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod web-558f97466d-8hxnz: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod web-558f97466d-f9f97: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod web-558f97466d-hl9g7: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod web-558f97466d-nxrkx: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'Pod web-558f97466d-qcn8s: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: (combined from similar events): 7/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable. Origin reason is web-558f97466d-nxrkx: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 0/10 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 10 Binding'
- 'PodGroup podgroup-UID: Unschedulable: 5/5 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 5 Pending; Pending: 5 Unschedulable. Origin reason is web-558f97466d-5ggwc: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 5/5 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 5 Pending; Pending: 5 Unschedulable. Origin reason is web-558f97466d-7p7z4: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 5/5 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 5 Pending; Pending: 5 Unschedulable. Origin reason is web-558f97466d-hl9g7: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 5/5 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 5 Pending; Pending: 5 Unschedulable. Origin reason is web-558f97466d-nxrkx: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 5/5 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 5 Pending; Pending: 5 Unschedulable. Origin reason is web-558f97466d-qcn8s: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 7/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable. Origin reason is web-558f97466d-7p7z4: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 7/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable. Origin reason is web-558f97466d-8hxnz: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 7/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable. Origin reason is web-558f97466d-f9f97: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'PodGroup podgroup-UID: Unschedulable: 7/7 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable. Origin reason is web-558f97466d-hl9g7: 0/1 nodes are unavailable: 1 node(s) didn''t match Pod''s node affinity/selector.'
- 'ReplicaSet web-558f97466d: SuccessfulCreate: Created pod: web-558f97466d-5ggwc'
- 'ReplicaSet web-558f97466d: SuccessfulCreate: Created pod: web-558f97466d-7p7z4'
- 'ReplicaSet web-558f97466d: SuccessfulCreate: Created pod: web-558f97466d-8hxnz'
- 'ReplicaSet web-558f97466d: SuccessfulCreate: Created pod: web-558f97466d-f9f97'
- 'ReplicaSet web-558f97466d: SuccessfulCreate: Created pod: web-558f97466d-hl9g7'
- 'ReplicaSet web-558f97466d: SuccessfulCreate: Created pod: web-558f97466d-nxrkx'
- 'ReplicaSet web-558f97466d: SuccessfulCreate: Created pod: web-558f97466d-qcn8s'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: (combined from similar events): Created pod: web-6b67cb5649-jg6fz'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-5tkkm'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-6kdf4'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-72fpx'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-87mhq'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-l74x4'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-mks7m'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-q6n2p'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-vcnth'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-wrrr2'
- 'ReplicaSet web-6b67cb5649: SuccessfulDelete: Deleted pod: web-6b67cb5649-rds9j'
- 'ReplicaSet web-6b67cb5649: SuccessfulDelete: Deleted pod: web-6b67cb5649-wrrr2'
