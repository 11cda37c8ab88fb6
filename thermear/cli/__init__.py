"""The `thermear` command, one module a subject."""
