"""Other programs' deck files, one module for each program."""
