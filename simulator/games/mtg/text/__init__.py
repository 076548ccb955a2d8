"""From a card's text to its definition: phase's trees are lowered by kind of node, or a script.

It fails closed. A kind of node, or a field of one, that no reader takes leaves its line unplayed.
"""
