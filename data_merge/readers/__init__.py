"""A reader per corpus. Each takes the corpora folder and yields examples with their frozen split."""
