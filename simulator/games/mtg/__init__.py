"""Magic on the rules core."""
