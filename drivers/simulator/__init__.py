"""A thermal camera with no hardware: people, the scenes they stand in, and a sensor."""
