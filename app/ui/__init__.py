"""What every panel is made of: widgets, the theme, dialogs' frames and the keyboard."""
