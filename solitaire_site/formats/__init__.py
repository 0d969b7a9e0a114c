"""Where a language's dates differ from Django's own."""
