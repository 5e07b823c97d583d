; Recreo.exe, which has Recreo's icon and starts Python with no console.
!define WHEN_SILENT ""
!include common.nsh
Icon "${ICON}"
SilentInstall silent

Section
  !insertmacro RequireSupportedWindows
  ${GetParameters} $0
  ClearErrors
  ExecWait '"$EXEDIR\recreo-python\pythonw.exe" -m recreo $0' $1
  ${If} ${Errors}
    ; Windows runs a program from inside a zip without the files around it.
    MessageBox MB_ICONEXCLAMATION "Faltan archivos de Recreo. Extrae todo el .zip, o instálalo otra vez.$\n$\nSome of Recreo's files are missing. Extract the whole .zip, or install it again."
    StrCpy $1 1
  ${EndIf}
  SetErrorLevel $1
SectionEnd
