"""What is done with users' text. No Django here: it all runs in a reader."""
