"""The command line and the window. Nothing here is public API, apart from the commands themselves."""
