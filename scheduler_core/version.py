ENGINE_VERSION = "1"  # rises with every change that could alter a run's changes
