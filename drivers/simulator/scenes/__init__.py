"""What stands before the lens, as radiance over time."""
