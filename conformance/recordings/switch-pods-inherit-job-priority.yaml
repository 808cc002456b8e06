v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 53b14d0c}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 53b14d0c}
---
releases: [v1.10.2, v1.11.2]
facts:
  9s podgroup default/train minMember: 1
  9s podgroup default/train minResources: {cpu: 1.0}
  9s vcjob default/train retries: 0
messages:
- 'Job train: PodGroupPending: PodGroup default:train unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup train-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2]
facts:
  9s podgroup default/train phase: Running
  9s pods default/train-w: {Running: 1}
  9s vcjob default/train phase: Running
messages:
- 'PodGroup train-UID: Scheduled: pod group is ready'
---
releases: [v1.11.2]
facts:
  9s podgroup default/train phase: Inqueue
  9s vcjob default/train phase: Pending
messages:
- 'Job train: FailedCreate: (combined from similar events): Error creating pods: [failed to create pod train-w-0, err: &errors.StatusError{ErrStatus:v1.Status{TypeMeta:v1.TypeMeta{Kind:"", APIVersion:""}, ListMeta:v1.ListMeta{SelfLink:"", ResourceVersion:"", Continue:"", RemainingItemCount:(*int64)(nil)}, Status:"Failure", Message:"pods \"train-w-0\" is forbidden: no PriorityClass with name absent was found", Reason:"Forbidden", Details:(*v1.StatusDetails)(0x1c4dd81b7b60), Code:403}}]'
- 'Job train: FailedCreate: Error creating pods: [failed to create pod train-w-0, err: &errors.StatusError{ErrStatus:v1.Status{TypeMeta:v1.TypeMeta{Kind:"", APIVersion:""}, ListMeta:v1.ListMeta{SelfLink:"", ResourceVersion:"", Continue:"", RemainingItemCount:(*int64)(nil)}, Status:"Failure", Message:"pods \"train-w-0\" is forbidden: no PriorityClass with name absent was found", Reason:"Forbidden", Details:(*v1.StatusDetails)(0x1c4dd7fb43c0), Code:403}}]'
- 'Job train: FailedCreate: Error creating pods: [failed to create pod train-w-0, err: &errors.StatusError{ErrStatus:v1.Status{TypeMeta:v1.TypeMeta{Kind:"", APIVersion:""}, ListMeta:v1.ListMeta{SelfLink:"", ResourceVersion:"", Continue:"", RemainingItemCount:(*int64)(nil)}, Status:"Failure", Message:"pods \"train-w-0\" is forbidden: no PriorityClass with name absent was found", Reason:"Forbidden", Details:(*v1.StatusDetails)(0x1c4dd7fb4600), Code:403}}]'
- 'Job train: FailedCreate: Error creating pods: [failed to create pod train-w-0, err: &errors.StatusError{ErrStatus:v1.Status{TypeMeta:v1.TypeMeta{Kind:"", APIVersion:""}, ListMeta:v1.ListMeta{SelfLink:"", ResourceVersion:"", Continue:"", RemainingItemCount:(*int64)(nil)}, Status:"Failure", Message:"pods \"train-w-0\" is forbidden: no PriorityClass with name absent was found", Reason:"Forbidden", Details:(*v1.StatusDetails)(0x1c4dd81b7740), Code:403}}]'
- 'Job train: FailedCreate: Error creating pods: [failed to create pod train-w-0, err: &errors.StatusError{ErrStatus:v1.Status{TypeMeta:v1.TypeMeta{Kind:"", APIVersion:""}, ListMeta:v1.ListMeta{SelfLink:"", ResourceVersion:"", Continue:"", RemainingItemCount:(*int64)(nil)}, Status:"Failure", Message:"pods \"train-w-0\" is forbidden: no PriorityClass with name absent was found", Reason:"Forbidden", Details:(*v1.StatusDetails)(0x1c4dd877b440), Code:403}}]'
- 'Job train: FailedCreate: Error creating pods: [failed to create pod train-w-0, err: &errors.StatusError{ErrStatus:v1.Status{TypeMeta:v1.TypeMeta{Kind:"", APIVersion:""}, ListMeta:v1.ListMeta{SelfLink:"", ResourceVersion:"", Continue:"", RemainingItemCount:(*int64)(nil)}, Status:"Failure", Message:"pods \"train-w-0\" is forbidden: no PriorityClass with name absent was found", Reason:"Forbidden", Details:(*v1.StatusDetails)(0x1c4dd877b5c0), Code:403}}]'
- 'Job train: FailedCreate: Error creating pods: [failed to create pod train-w-0, err: &errors.StatusError{ErrStatus:v1.Status{TypeMeta:v1.TypeMeta{Kind:"", APIVersion:""}, ListMeta:v1.ListMeta{SelfLink:"", ResourceVersion:"", Continue:"", RemainingItemCount:(*int64)(nil)}, Status:"Failure", Message:"pods \"train-w-0\" is forbidden: no PriorityClass with name absent was found", Reason:"Forbidden", Details:(*v1.StatusDetails)(0x1c4dd87eaa20), Code:403}}]'
- 'Job train: FailedCreate: Error creating pods: [failed to create pod train-w-0, err: &errors.StatusError{ErrStatus:v1.Status{TypeMeta:v1.TypeMeta{Kind:"", APIVersion:""}, ListMeta:v1.ListMeta{SelfLink:"", ResourceVersion:"", Continue:"", RemainingItemCount:(*int64)(nil)}, Status:"Failure", Message:"pods \"train-w-0\" is forbidden: no PriorityClass with name absent was found", Reason:"Forbidden", Details:(*v1.StatusDetails)(0x1c4dd87eae40), Code:403}}]'
- 'Job train: FailedCreate: Error creating pods: [failed to create pod train-w-0, err: &errors.StatusError{ErrStatus:v1.Status{TypeMeta:v1.TypeMeta{Kind:"", APIVersion:""}, ListMeta:v1.ListMeta{SelfLink:"", ResourceVersion:"", Continue:"", RemainingItemCount:(*int64)(nil)}, Status:"Failure", Message:"pods \"train-w-0\" is forbidden: no PriorityClass with name absent was found", Reason:"Forbidden", Details:(*v1.StatusDetails)(0x1c4dd87eb500), Code:403}}]'
- 'Job train: FailedCreate: Error creating pods: [failed to create pod train-w-0, err: &errors.StatusError{ErrStatus:v1.Status{TypeMeta:v1.TypeMeta{Kind:"", APIVersion:""}, ListMeta:v1.ListMeta{SelfLink:"", ResourceVersion:"", Continue:"", RemainingItemCount:(*int64)(nil)}, Status:"Failure", Message:"pods \"train-w-0\" is forbidden: no PriorityClass with name absent was found", Reason:"Forbidden", Details:(*v1.StatusDetails)(0x1c4dd87ebaa0), Code:403}}]'
