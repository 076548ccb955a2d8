"""Magic's macros: its keywords, and the phrases that its cards share."""
