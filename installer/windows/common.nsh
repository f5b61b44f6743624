; What the launcher and the installer share. __init__.py defines OUT, ICON and VERSION.
Target amd64-unicode
Name "Impulse Lab"
OutFile "${OUT}"
RequestExecutionLevel user
ManifestDPIAware true

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Impulse Lab"
VIAddVersionKey FileDescription "Impulse Lab"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""
