v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: '84305017'}
---
releases: [v1.15.1]
facts:
  9s pods default/plain: {Running: 2}
  9s pods default/surging: {Running: 2}
  19s pods default/plain: {Bound: 1, Running: 1}
  19s pods default/surging: {Bound: 1, Running: 2}
  29s pods default/plain: {Bound: 1, Running: 1}
  29s pods default/surging: {Bound: 1, Running: 2}
  39s pods default/plain: {Running: 2}
  39s pods default/surging: {Running: 2}
messages:
- 'DaemonSet plain: SuccessfulCreate: Created pod: plain-6h7rs'
- 'DaemonSet plain: SuccessfulCreate: Created pod: plain-bpc6v'
- 'DaemonSet plain: SuccessfulCreate: Created pod: plain-mjjgs'
- 'DaemonSet plain: SuccessfulCreate: Created pod: plain-x4x28'
- 'DaemonSet plain: SuccessfulDelete: Deleted pod: plain-bpc6v'
- 'DaemonSet plain: SuccessfulDelete: Deleted pod: plain-mjjgs'
- 'DaemonSet surging: SuccessfulCreate: Created pod: surging-6hz8m'
- 'DaemonSet surging: SuccessfulCreate: Created pod: surging-l64fx'
- 'DaemonSet surging: SuccessfulCreate: Created pod: surging-tfkdh'
- 'DaemonSet surging: SuccessfulCreate: Created pod: surging-zz5hq'
- 'DaemonSet surging: SuccessfulDelete: Deleted pod: surging-l64fx'
- 'DaemonSet surging: SuccessfulDelete: Deleted pod: surging-zz5hq'
