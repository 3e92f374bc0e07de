"""Migrations, backups and copies."""
