"""How boards reach a table."""
