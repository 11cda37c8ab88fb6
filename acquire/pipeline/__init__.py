"""The stages run over a camera's frames: for a checkpoint, and for enrolment."""
