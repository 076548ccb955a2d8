"""The combat phase (CR 506-511). What is declared lives in the state, and nowhere else."""
