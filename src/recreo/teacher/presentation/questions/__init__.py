"""The screens in which a teacher writes, generates, imports and exports her questions."""
