"""Comparative user studies: a protocol, its participants, and the analysis of what they answer."""
