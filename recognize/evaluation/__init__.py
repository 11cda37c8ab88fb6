"""Measures how well a method recognises people: protocols, metrics and the report."""
