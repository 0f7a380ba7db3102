"""From item answers to results. It knows nothing of the database, so a plain CSV takes the same path."""
