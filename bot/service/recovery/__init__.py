"""Notices outages and restores, and makes up for them."""
