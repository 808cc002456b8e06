v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: 4b5c68b5}
---
releases: [v1.15.1]
incidents:
  scheduler crash: 'Could not parse argument for key resourceStrategyFitWeight to type int: '''' expected type ''int'', got unconvertible type ''string'', value: ''10'''
facts:
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0}
  9s podgroup default/train phase: Pending
  9s vcjob default/train phase: Pending
  9s vcjob default/train retries: 0
