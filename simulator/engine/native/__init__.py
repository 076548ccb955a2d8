"""Turning kernels into machine code. Only `entries` is needed to run what is already compiled."""
