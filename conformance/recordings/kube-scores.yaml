v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ce3a8991}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: ce3a8991}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s nodes default/anchor: {small: 1}
  9s nodes default/balanced: {even: 1}
  9s nodes default/choosy: {small: 1}
  9s nodes default/drawn: {small: 1}
  9s nodes default/plain: {big: 1}
  9s nodes default/untainted: {big: 1}
  9s pods default/anchor: {Running: 1}
  9s pods default/balanced: {Running: 1}
  9s pods default/choosy: {Running: 1}
  9s pods default/drawn: {Running: 1}
  9s pods default/plain: {Running: 1}
  9s pods default/untainted: {Running: 1}
