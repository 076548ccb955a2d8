"""What Django itself holds requests to."""

# A tournament's deck files come in one upload, and a pasted list is percent-encoded.
DATA_UPLOAD_MAX_NUMBER_FILES = 1000
DATA_UPLOAD_MAX_MEMORY_SIZE = 20 * 1024 * 1024
