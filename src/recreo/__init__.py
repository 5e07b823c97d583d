"""Offline learning games for Spanish-speaking classrooms."""

import os

# Our matrices are small. On a busy computer, threads that wait for each other make them crawl.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
