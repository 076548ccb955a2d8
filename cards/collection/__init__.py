"""What I own: holdings, binders and collection files."""
