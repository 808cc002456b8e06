# What the CustomResourceDefinitions of Volcano v1.15.1 and of the operators say of names and printer columns.
# A column is its name, type, JSONPath and priority.
clustertrainingruntime: {}
cronvcjob:
  shortNames: [cronvcjob, cronvj]
hypernode:
  columns:
  - [Tier, string, .spec.tier, 0]
  - [TierName, string, .spec.tierName, 0]
  - [NodeCount, integer, .status.nodeCount, 0]
  - [Age, date, .metadata.creationTimestamp, 0]
  shortNames: [hn]
jobflow:
  columns:
  - [Status, string, .status.state.phase, 0]
  - [Age, date, .metadata.creationTimestamp, 0]
  shortNames: [jf]
jobtemplate:
  shortNames: [jt]
leaderworkerset:
  columns:
  - [Ready, integer, .status.readyReplicas, 0]
  - [Desired, integer, .spec.replicas, 0]
  - [Up-to-date, integer, .status.updatedReplicas, 0]
  - [Age, date, .metadata.creationTimestamp, 0]
  shortNames: [lws]
mpijob: {}
podgroup:
  columns:
  - [STATUS, string, .status.phase, 0]
  - [minMember, integer, .spec.minMember, 0]
  - [RUNNINGS, integer, .status.running, 0]
  - [AGE, date, .metadata.creationTimestamp, 0]
  - [QUEUE, string, .spec.queue, 1]
  shortNames: [pg, podgroup-v1beta1]
pytorchjob:
  columns:
  - [State, string, '.status.conditions[-1:].type', 0]
  - [Age, date, .metadata.creationTimestamp, 0]
queue:
  columns:
  - [PARENT, string, .spec.parent, 0]
  shortNames: [q, queue-v1beta1]
raycluster:
  categories: [all]
  columns:
  - [desired workers, integer, .status.desiredWorkerReplicas, 0]
  - [available workers, integer, .status.availableWorkerReplicas, 0]
  - [cpus, string, .status.desiredCPU, 0]
  - [memory, string, .status.desiredMemory, 0]
  - [gpus, string, .status.desiredGPU, 0]
  - [tpus, string, .status.desiredTPU, 1]
  - [status, string, .status.state, 0]
  - [age, date, .metadata.creationTimestamp, 0]
  - [head pod IP, string, .status.head.podIP, 1]
  - [head service IP, string, .status.head.serviceIP, 1]
rayjob:
  categories: [all]
  columns:
  - [job status, string, .status.jobStatus, 0]
  - [deployment status, string, .status.jobDeploymentStatus, 0]
  - [ray cluster name, string, .status.rayClusterName, 0]
  - [start time, string, .status.startTime, 0]
  - [end time, string, .status.endTime, 0]
  - [age, date, .metadata.creationTimestamp, 0]
sparkapplication:
  columns:
  - [Suspend, boolean, .spec.suspend, 0]
  - [Status, string, .status.applicationState.state, 0]
  - [Attempts, string, .status.executionAttempts, 0]
  - [Start, string, .status.lastSubmissionAttemptTime, 0]
  - [Finish, string, .status.terminationTime, 0]
  - [Age, date, .metadata.creationTimestamp, 0]
  shortNames: [sparkapp]
tfjob:
  columns:
  - [State, string, '.status.conditions[-1:].type', 0]
  - [Age, date, .metadata.creationTimestamp, 0]
trainingruntime: {}
trainjob:
  columns:
  - [State, string, '.status.conditions[-1:].type', 0]
  - [Age, date, .metadata.creationTimestamp, 0]
vcjob:
  columns:
  - [STATUS, string, .status.state.phase, 0]
  - [minAvailable, integer, .status.minAvailable, 0]
  - [RUNNINGS, integer, .status.running, 0]
  - [AGE, date, .metadata.creationTimestamp, 0]
  - [QUEUE, string, .spec.queue, 1]
  shortNames: [vcjob, vj]
