"""A synthetic clinic, to try the clinician's pages on. Nobody in it exists."""
