"""A checkpoint that runs for months: its camera, its jobs, and where its decisions go."""
