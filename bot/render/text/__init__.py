"""The pieces that messages are made of, each safe whatever it holds."""
