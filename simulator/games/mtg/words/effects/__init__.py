"""What spells and abilities do: common instructions, libraries and tokens."""
