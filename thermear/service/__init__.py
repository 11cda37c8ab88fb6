"""A checkpoint that runs for months: its camera, its roster, and where its events go."""
