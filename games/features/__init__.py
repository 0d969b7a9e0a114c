"""The site, a package for each feature. docs/contributing.md lists them in their import order."""
