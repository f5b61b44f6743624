"""The records that hold a world while it runs, a file for each noun. `Arrays` is the root.

Lengths are metres. Vectors are in the frame of their body's space, which is the world's or an interior's, unless a
field says otherwise.
"""
