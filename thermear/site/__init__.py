"""What a site keeps: its home folder, database, models, tokens and backups."""
