"""What the API server and Volcano's webhooks default and refuse.

The messages of refusals are Kubernetes' and Volcano's own (Apache-2.0; see NOTICE).
"""
