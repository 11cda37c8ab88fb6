"""Sources of frames: GenICam cameras, files and the simulator."""
