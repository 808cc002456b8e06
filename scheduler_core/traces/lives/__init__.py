"""Jobs from a source that followed a cluster, and so knows the objects that have since been deleted."""
