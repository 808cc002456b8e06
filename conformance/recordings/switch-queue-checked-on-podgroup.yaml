v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 614d6fe3}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 614d6fe3}
---
releases: [v1.11.2]
facts:
  9s podgroup default/lost minMember: 1
  9s podgroup default/lost minResources: {}
  9s podgroup default/lost phase: Pending
refused:
- "1s: admission webhook \"validatepod.volcano.sh\" denied the request: failed to get PodGroup for pod <default/early>: podgroups.scheduling.volcano.sh \"later\" not found"
---
releases: [v1.12.2]
facts:
  9s pods default/early: {Pending: 1}
refused:
- "1s: admission webhook \"validatepodgroup.volcano.sh\" denied the request: unable to find queue: queue.scheduling.volcano.sh \"absent\" not found"
