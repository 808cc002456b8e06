v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 7897d402}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: 7897d402}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s nodes default/bare: {large: 2}
  9s nodes default/served: {large: 1, small: 1}
  9s nodes default/web: {large: 1, small: 1}
  9s pods default/bare: {Running: 2}
  9s pods default/served: {Running: 2}
  9s pods default/web: {Running: 2}
messages:
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-595987bc9f from 0 to 2'
---
releases: [v1.10.2]
messages:
- 'ReplicaSet web-595987bc9f: SuccessfulCreate: Created pod: web-595987bc9f-pn6bh'
- 'ReplicaSet web-595987bc9f: SuccessfulCreate: Created pod: web-595987bc9f-xmldx'
---
releases: [v1.15.1]
messages:
- 'ReplicaSet web-595987bc9f: SuccessfulCreate: Created pod: web-595987bc9f-tswk8'
- 'ReplicaSet web-595987bc9f: SuccessfulCreate: Created pod: web-595987bc9f-z6ckx'
