"""The table's pages, its requests, the win and challenges."""
