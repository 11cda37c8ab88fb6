"""The home's database of people, their crops and their templates."""
