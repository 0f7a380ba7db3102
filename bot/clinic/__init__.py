"""What a clinician may see and do, as each client allows."""
