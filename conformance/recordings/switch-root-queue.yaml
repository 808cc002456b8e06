v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 1a04f4c4}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 1a04f4c4}
---
releases: [v1.10.2]
refused:
- "1s: admission webhook \"validatepod.volcano.sh\" denied the request: unable to find job queue: queues.scheduling.volcano.sh \"root\" not found;"
---
releases: [v1.11.2]
facts:
  9s podgroup default/notebook minMember: 1
  9s podgroup default/notebook minResources: {cpu: 1.0}
  9s podgroup default/notebook phase: Running
  9s pods default/notebook: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
