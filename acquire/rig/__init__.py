"""The swivel-chair rig: from a sweep to crops, and the dataset that keeps them."""
