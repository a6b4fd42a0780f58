"""Ages and damages clean photos."""
