"""A finished game's files: its record, report and transcript."""
