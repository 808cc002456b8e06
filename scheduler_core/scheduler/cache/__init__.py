"""The cluster as a scheduler sees it: jobs, tasks, queues and nodes, kept up as the objects change."""
