"""Turns frames into ears and datasets: the pipeline, recording, the rig and training data."""
