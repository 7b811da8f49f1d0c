"""Card counting as values: the systems, the index plays and the betting ramps."""
