"""The numbers that name things to the kernels, a module for each kind of thing."""
