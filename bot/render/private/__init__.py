"""What one player or one team may read."""
