"""Work that an operator starts at a running gate, watches, and may stop."""
