v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 19e14e58}
---
releases: [v1.11.2]
facts:
  9s queue sci state: Open
  9s queue science state: Open
