"""HyperNodes, and the allocation of jobs that have a network topology or sub-groups."""
