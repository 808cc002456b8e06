"""What every controller is built on: the API server, owner references and the work queue."""
