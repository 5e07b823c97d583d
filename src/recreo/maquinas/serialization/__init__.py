"""Reads, checks and writes stages. Other packages do all that through BusinessDelegate."""

from recreo.maquinas.serialization.business_delegate import BusinessDelegate

__all__ = ["BusinessDelegate"]
