"""How the simulated player chooses. It knows its deck list, but never the order of the library."""
