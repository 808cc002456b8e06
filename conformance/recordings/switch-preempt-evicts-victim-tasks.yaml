v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 0bf7f5cd}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 0bf7f5cd}
---
releases: [v1.11.2, v1.12.2]
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.11.2]
facts:
  9s evicted default/guest: true
  19s evicted default/guest: true
messages:
- 'Pod guest: Evict: Pod is evicted, because of evict'
- 'PodGroup podgroup-UID: Evict: evict'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
---
releases: [v1.12.2]
facts:
  9s podgroup default/guest minMember: 1
  9s podgroup default/guest minResources: {cpu: 1.0}
  9s podgroup default/guest phase: Running
  9s pods default/guest: {Running: 1}
  19s podgroup default/guest minMember: 1
  19s podgroup default/guest minResources: {cpu: 1.0}
  19s podgroup default/guest phase: Running
  19s pods default/guest: {Running: 1}
