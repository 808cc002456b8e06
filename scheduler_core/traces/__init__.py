"""Workloads from job logs, and made-up ones."""
