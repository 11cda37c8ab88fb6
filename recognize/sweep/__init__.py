"""A sweep on the swivel chair, as arrays: how far it has turned, and which views to keep."""
