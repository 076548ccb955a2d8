"""The typed effect tree that every game's card text becomes, and its way into a `Program`.

tree.py       nodes, and how Python writes them
parts.py      abilities and definitions, which hold nodes
lexicon.py    a game's words: kernels, and macros that stand for trees of other words
scripts.py    the script language, in which users write trees; printing.py writes it
resolving.py  checks a tree's sorts, expands its macros, and gathers its targets
linking.py    writes resolved trees into a program
"""
