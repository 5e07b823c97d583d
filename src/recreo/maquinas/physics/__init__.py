"""A machine and its stage as moving bodies. Only engine.py knows Box2D."""
