"""Proxies, deck sheets and pictures."""
