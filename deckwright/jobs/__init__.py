"""Background work. The database holds every job; the broker only wakes the workers."""
