"""The positions of `lastgasp resolve`: reading one, playing it, and explaining the result."""
