"""Speed and load of the site."""
