"""Deals for play with no network, and the service worker."""
