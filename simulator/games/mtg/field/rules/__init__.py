"""The grid's own words. `field.course` hooks them to Magic's events."""
