"""Where cards come from: one reader for each source, chosen by a file's content."""
