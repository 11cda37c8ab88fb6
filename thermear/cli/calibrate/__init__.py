"""`thermear calibrate ...` and `thermear temperature`."""
