"""The screens of the expedition."""
