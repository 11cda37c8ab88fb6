"""From raw counts to clean, comparable images and, where calibrated, temperatures."""
