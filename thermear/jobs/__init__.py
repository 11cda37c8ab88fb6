"""One function a job, with all of its rules. Commands, routes and `Site` only call these."""
