"""The site, a package for each feature. docs/architecture.md lists them in their import order."""
