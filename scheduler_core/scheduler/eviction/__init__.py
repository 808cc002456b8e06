"""What the actions that evict share: the search for victims, pod by pod or for a whole gang."""
