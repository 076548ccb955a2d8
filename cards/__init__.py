"""What cards exist: the catalogue, its sources and its search."""
