"""Public corpora become one clean, split pool."""
