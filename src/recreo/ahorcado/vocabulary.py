"""Re-exports `Word`, `Theme` and `built_in_themes`, for programs that drive a `Session`."""

from recreo.questions.vocabulary import Theme, Word, built_in_themes

__all__ = ["Theme", "Word", "built_in_themes"]
