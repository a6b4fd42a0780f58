"""What judges a model: while it trains, and before it replaces the shipped one."""
