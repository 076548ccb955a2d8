"""Readers of filters, amounts and conditions."""
