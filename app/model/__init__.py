"""What the app is doing, apart from how it looks. Nothing here imports imgui or OpenGL."""
