"""Examines a camera and its link, and says what to change."""
