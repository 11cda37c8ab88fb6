"""File plumbing: whole-or-nothing writes, versioned archives of arrays, and tables."""
