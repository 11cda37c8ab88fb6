"""The commands of the swivel-chair rig and its datasets."""
