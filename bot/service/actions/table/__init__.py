"""`/play`, and all that friends do at a table."""
