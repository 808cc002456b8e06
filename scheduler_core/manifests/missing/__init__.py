"""Objects that the input names but does not hold, and the manifests that stand in for them."""
