"""Building the stages into the extension modules that physics/native/shipped.py loads."""
