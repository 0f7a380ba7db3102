"""Text becomes a reading."""
