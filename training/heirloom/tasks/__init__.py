"""One module per model: its network, its examples and its loss."""
