"""The cells of CSV files and XLSX workbooks, for card sheets, decks and collections alike."""
