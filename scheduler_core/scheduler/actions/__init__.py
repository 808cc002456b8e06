"""One module to an action of volcano-scheduler.conf, and the parts that they share."""
