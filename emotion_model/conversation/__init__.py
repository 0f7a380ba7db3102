"""A message among the turns before it: its emotion, its cause, and what may come next."""
