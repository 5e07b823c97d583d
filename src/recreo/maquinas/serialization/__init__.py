"""Reads, checks and writes stages. BusinessDelegate is the one door to those operations."""

from recreo.maquinas.serialization.business_delegate import BusinessDelegate

__all__ = ["BusinessDelegate"]
