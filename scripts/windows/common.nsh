; What Recreo.exe and the installer share. build.py defines FOLDER, ICON, OUT and VERSION.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
Name Recreo
OutFile "${OUT}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Recreo
VIAddVersionKey /LANG=0 FileDescription Recreo
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT"

!include FileFunc.nsh
!include LogicLib.nsh
