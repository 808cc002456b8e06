"""What gangpreempt and gangreclaim share: victims are taken in bundles, for all of a gang's pods at once."""
