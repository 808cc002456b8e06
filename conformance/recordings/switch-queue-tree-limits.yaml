v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 5b04e734}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 5b04e734}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s queue level1 state: Open
  9s queue level2 state: Open
  9s queue level3 state: Open
  9s queue level4 state: Open
  9s queue level5 state: Open
---
releases: [v1.13.0]
facts:
  9s queue level6 state: Open
---
releases: [v1.14.4]
refused:
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: queue level6 exceeds the maximum allowed depth of 5"
