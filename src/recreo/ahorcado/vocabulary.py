"""The words and themes that a program gives to a `Session`."""

from recreo.questions.vocabulary import Theme, Word, built_in_themes

__all__ = ["Theme", "Word", "built_in_themes"]
