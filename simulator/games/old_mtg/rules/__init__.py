"""The rules of Magic, for two seats. Wherever they leave a choice, they ask the policy."""
