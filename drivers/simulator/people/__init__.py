"""Seeded people, as meshes with a temperature at every vertex.

Lengths are in centimetres. x points to the person's left, y up and z forward, with the ears
near y = 1, z = 0.
"""
