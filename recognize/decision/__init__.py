"""From scores to a decision that is safe to act on."""
