"""Drawing the scene with OpenGL. It reads state and never changes it."""
