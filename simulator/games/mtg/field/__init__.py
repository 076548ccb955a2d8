"""Battle the Field: Magic's cards, mana and combat, with the creatures and players on a grid.

Our readings, beyond those in `docs/what-is-played.md`: a creature that can't block does not strike
back; Equipment is carried by the creature that it equips, at any distance; a piece carries 20
artifacts; water creatures are islandwalkers and those of water types; a tapped land's terrain does
nothing. All copies of a spell that destroys a World enchantment are not exiled, as the rules ask.
"""
