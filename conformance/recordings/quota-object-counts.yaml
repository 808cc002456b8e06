v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 7bb7461b}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 7bb7461b}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/a minMember: 1
  9s podgroup default/a minResources: {cpu: 1.0}
  9s podgroup default/a phase: Running
  9s podgroup default/c minMember: 1
  9s podgroup default/c minResources: {cpu: 1.0}
  9s podgroup default/c phase: Running
  9s pods default/a: {Running: 1}
  9s pods default/c: {Running: 1}
refused:
- "3s: deployments.apps \"b\" is forbidden: exceeded quota: team, requested: count/deployments.apps=1, used: count/deployments.apps=1, limited: count/deployments.apps=1"
- "3s: jobs.batch \"d\" is forbidden: exceeded quota: team, requested: count/jobs.batch=1, used: count/jobs.batch=1, limited: count/jobs.batch=1"
messages:
- 'Deployment a: ScalingReplicaSet: Scaled up replica set a-5b66c9cb6d from 0 to 1'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.10.2]
messages:
- 'Job c: SuccessfulCreate: Created pod: c-nlm9p'
- 'ReplicaSet a-5b66c9cb6d: SuccessfulCreate: Created pod: a-5b66c9cb6d-lnbjq'
---
releases: [v1.15.1]
messages:
- 'Job c: SuccessfulCreate: Created pod: c-vmqdp'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'ReplicaSet a-5b66c9cb6d: SuccessfulCreate: Created pod: a-5b66c9cb6d-fxfxn'
