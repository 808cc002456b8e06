"""The fields that are read from each kind: one table checks them and explains them to the editor."""
