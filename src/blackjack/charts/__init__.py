"""Strategy charts: the `Chart` value, how it looks, and reading it from a file."""
