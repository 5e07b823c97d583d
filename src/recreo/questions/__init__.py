"""Questions, the themes that group them, and the judging of answers, for every game and test."""
