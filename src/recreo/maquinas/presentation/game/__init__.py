"""Máquinas on screen: choosing a stage, building, running and looking back."""
