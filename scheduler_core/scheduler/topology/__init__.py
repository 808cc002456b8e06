"""allocate for jobs that have a network topology or sub-groups."""
