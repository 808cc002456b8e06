v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 6c87fdd8}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: 6c87fdd8}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 6c87fdd8}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 6c87fdd8}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 6c87fdd8}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 6c87fdd8}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 6c87fdd8}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 6c87fdd8}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 6c87fdd8}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/init-fits: {init-fits: 1}
  9s podgroup default/init minMember: 1
  9s podgroup default/init minResources: {cpu: 5.0}
  9s podgroup default/init phase: Inqueue
  9s podgroup default/init-fits minMember: 1
  9s podgroup default/init-fits minResources: {cpu: 4.0}
  9s podgroup default/init-fits phase: Running
  9s podgroup default/limits minMember: 1
  9s podgroup default/limits minResources: {cpu: 5.0}
  9s podgroup default/limits phase: Inqueue
  9s podgroup default/sidecar minMember: 1
  9s podgroup default/sidecar-then-init minMember: 1
  9s pods default/init: {Pending: 1}
  9s pods default/init-fits: {Running: 1}
  9s pods default/limits: {Pending: 1}
messages:
- 'Pod init: FailedScheduling: 0/5 nodes are unavailable: 5 Insufficient cpu.'
- 'Pod limits: FailedScheduling: 0/5 nodes are unavailable: 5 Insufficient cpu.'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/sidecar minResources: {cpu: 4.5}
  9s podgroup default/sidecar-then-init minResources: {cpu: 5.0}
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/sidecar phase: Inqueue
  9s podgroup default/sidecar-then-init phase: Inqueue
  9s pods default/sidecar: {Pending: 1}
  9s pods default/sidecar-then-init: {Pending: 1}
messages:
- 'Pod sidecar-then-init: FailedScheduling: 0/5 nodes are unavailable: 5 Insufficient cpu.'
- 'Pod sidecar: FailedScheduling: 0/5 nodes are unavailable: 5 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is init: 0/5 nodes are unavailable: 5 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is limits: 0/5 nodes are unavailable: 5 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is sidecar-then-init: 0/5 nodes are unavailable: 5 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is sidecar: 0/5 nodes are unavailable: 5 Insufficient cpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
facts:
  9s nodes default/sidecar: {sidecar: 1}
  9s nodes default/sidecar-then-init: {sidecar-then-init: 1}
  9s podgroup default/sidecar phase: Running
  9s podgroup default/sidecar-then-init phase: Running
  9s pods default/sidecar: {Running: 1}
  9s pods default/sidecar-then-init: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.12.2, v1.14.4]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2]
facts:
  9s podgroup default/sidecar minResources: {cpu: 3.5}
  9s podgroup default/sidecar-then-init minResources: {cpu: 3.0}
---
releases: [v1.13.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
