"""Builds the Windows installer, and checks it under Wine."""
