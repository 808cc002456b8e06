ENGINE_VERSION = "2"  # rises with every change that could alter a run's changes
