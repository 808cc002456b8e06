"""Scenarios: the files that users edit, and the cluster, queue and job rows that mirror them."""
