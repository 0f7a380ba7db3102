"""What each Rasa action does to a conversation. Nothing here imports Rasa or touches storage."""
