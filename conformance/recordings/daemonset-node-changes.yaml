v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 32b394d1}
---
releases: [v1.15.1]
facts:
  9s nodes default/agent: {a: 1, b: 1}
  9s pods default/agent: {Running: 2}
  19s nodes default/agent: {b: 1}
  19s pods default/agent: {Running: 1}
  29s nodes default/agent: {b: 1, c: 1}
  29s pods default/agent: {Running: 2}
messages:
- 'DaemonSet agent: SuccessfulCreate: Created pod: agent-69gl2'
- 'DaemonSet agent: SuccessfulCreate: Created pod: agent-pwhm8'
- 'DaemonSet agent: SuccessfulCreate: Created pod: agent-rwr25'
- 'DaemonSet agent: SuccessfulDelete: Deleted pod: agent-pwhm8'
