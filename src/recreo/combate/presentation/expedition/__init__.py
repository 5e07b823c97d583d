"""The screens of the expedition, a run of five dice duels with a prize to pick after each win."""
