"""The API server's validation of Kubernetes' own kinds: what it refuses, whatever else is in the cluster.

Only fields that scheduling reads are judged, so a blanked value is never refused.
"""
