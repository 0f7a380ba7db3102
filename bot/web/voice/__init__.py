"""Speech over a WebSocket. The messages themselves still go through the chat API."""
