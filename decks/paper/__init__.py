"""A deck on paper: proxies and the tournament deck sheet."""
