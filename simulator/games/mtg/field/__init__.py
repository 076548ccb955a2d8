"""Battle the Field: Magic's cards, mana and combat, with the creatures and players on a grid."""
