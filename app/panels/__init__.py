"""The imgui overlay. A panel reads state and asks the lab for changes; it holds no physics."""
