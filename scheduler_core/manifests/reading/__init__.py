"""Files to a Scenario, with its errors and warnings."""
