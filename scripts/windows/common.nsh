; The settings that Recreo.exe and the installer share. build.py defines the names in ${}.
; Both are 32-bit programs, so that they start on a 32-bit Windows and can say why Recreo will not.
Target x86-unicode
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
!include WinVer.nsh
!include x64.nsh

; This is the exit status on a Windows that cannot run Recreo.
!define OLD_WINDOWS 5

; Shows a message, unless the installer was started with /S, and exits with that status.
!macro Refuse status text
  MessageBox MB_ICONEXCLAMATION "${text}" ${WHEN_SILENT}
  SetErrorLevel ${status}
  Quit
!macroend

; The messages are in both languages, since none has been chosen when this runs.
!macro RequireSupportedWindows
  ${IfNot} ${RunningX64}
    !insertmacro Refuse ${OLD_WINDOWS} "Recreo necesita un Windows de 64 bits, y este es de 32. En este equipo, los estudiantes pueden entrar a la clase con el navegador.$\n$\nRecreo needs a 64-bit Windows, and this one is 32-bit. On this computer, pupils can join the class in a browser."
  ${EndIf}
  ; Qt 6.8 needs build 17763.
  ${IfNot} ${AtLeastBuild} 17763
    !insertmacro Refuse ${OLD_WINDOWS} "Recreo necesita Windows 10 versión 1809 o posterior, y este es más antiguo. En este equipo, los estudiantes pueden entrar a la clase con el navegador.$\n$\nRecreo needs Windows 10 version 1809 or later, and this one is older. On this computer, pupils can join the class in a browser."
  ${EndIf}
  ; On Arm, Windows 10 cannot run x86-64 programs, and Windows 11 can.
  ${If} ${IsNativeARM64}
  ${AndIfNot} ${AtLeastBuild} 22000
    !insertmacro Refuse ${OLD_WINDOWS} "En un equipo Arm, Recreo necesita Windows 11.$\n$\nOn an Arm computer, Recreo needs Windows 11."
  ${EndIf}
!macroend
