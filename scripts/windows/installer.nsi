; The installer. It never touches the data, which is in %LOCALAPPDATA%\recreo or in `datos`.
!include common.nsh
!include MUI2.nsh
!include WinVer.nsh
SetCompressor /SOLID lzma
SetCompressorDictSize 64
BrandingText "Recreo ${VERSION}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Recreo"
!define CLASSES "Software\Classes"
; These are the exit statuses of a refusal.
!define IN_USE 3
!define BAD_FOLDER 4
!define OLD_WINDOWS 5

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${FOLDER}/../side.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Recreo.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; Windows' own language chooses, and any other gets the first.
!insertmacro MUI_LANGUAGE SpanishInternational
!insertmacro MUI_LANGUAGE English

!macro Text name spanish english
  LangString ${name} ${LANG_SPANISHINTERNATIONAL} "${spanish}"
  LangString ${name} ${LANG_ENGLISH} "${english}"
!macroend
!insertmacro Text Welcome \
  "Ahorcado, Máquinas y Combate: juegos para aprender, sin internet.$\n$\nNo hace falta ser administrador. Si Recreo ya está en este equipo, se actualiza y conserva el progreso de todos." \
  "Ahorcado, Máquinas and Combate: learning games that need no internet.$\n$\nIt needs no administrator. If Recreo is already on this computer, it is upgraded and keeps everybody's progress."
!insertmacro Text DataStays \
  "Se quitará el programa. El progreso de los estudiantes y las listas se quedan en este equipo." \
  "The program will be removed. The pupils' progress and the lists stay on this computer."
!insertmacro Text InUse \
  "Recreo está abierto. Ciérralo e inténtalo otra vez." \
  "Recreo is open. Close it and try again."
!insertmacro Text NoPermission \
  "No hay permiso para escribir en $INSTDIR." \
  "There is no permission to write to $INSTDIR."
!insertmacro Text OthersFolder \
  "$INSTDIR tiene archivos que no son de Recreo. Elige una carpeta nueva." \
  "$INSTDIR has files that are not Recreo's. Choose a new folder."
!insertmacro Text OldWindows \
  "Recreo necesita Windows 10 o posterior." \
  "Recreo needs Windows 10 or later."
!insertmacro Text ProgressFile "Progreso o trabajos de Recreo" "Recreo progress or work"

!macro Refuse status text
  MessageBox MB_ICONEXCLAMATION "${text}" /SD IDOK
  SetErrorLevel ${status}
  Quit
!macroend

; Windows refuses to write to a library while a program has it loaded.
!macro RequireClosed
  ${While} ${FileExists} "$INSTDIR\recreo-python\python311.dll"
    ClearErrors
    FileOpen $0 "$INSTDIR\recreo-python\python311.dll" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(InUse)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${IN_USE}
      Quit
    ${EndIf}
  ${EndWhile}
!macroend

!macro RequireWritable
  ClearErrors
  CreateDirectory "$INSTDIR"
  FileOpen $0 "$INSTDIR\recreo.tmp" w
  ${If} ${Errors}
    !insertmacro Refuse ${BAD_FOLDER} "$(NoPermission)"
  ${EndIf}
  FileClose $0
  Delete "$INSTDIR\recreo.tmp"
!macroend

!macro EachFolder action
  !insertmacro ${action} recreo-python
  !insertmacro ${action} docs
  !insertmacro ${action} fonts
  !insertmacro ${action} licences
!macroend
!macro Remove folder
  RMDir /r "$INSTDIR\${folder}"
!macroend
!macro RequireOurs folder
  ${If} ${FileExists} "$INSTDIR\${folder}\*"
  ${AndIfNot} ${FileExists} "$INSTDIR\Recreo.exe"
    !insertmacro Refuse ${BAD_FOLDER} "$(OthersFolder)"
  ${EndIf}
!macroend

!macro RefreshExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    !insertmacro Refuse ${OLD_WINDOWS} "$(OldWindows)"
  ${EndIf}
  StrCpy $1 "$LOCALAPPDATA\Programs\Recreo"
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /ALLUSERS $2
  ${IfNot} ${Errors}
    SetShellVarContext all
    StrCpy $1 "$PROGRAMFILES64\Recreo"
  ${EndIf}
  ; The folder is that of /D=, else that of the installed version, else the usual one.
  ${If} $INSTDIR == ""
    ReadRegStr $INSTDIR SHCTX "${ENTRY}" InstallLocation
  ${EndIf}
  ${If} $INSTDIR == ""
    StrCpy $INSTDIR $1
  ${EndIf}
FunctionEnd

Section
  !insertmacro EachFolder RequireOurs
  !insertmacro RequireWritable
  !insertmacro RequireClosed
  !insertmacro EachFolder Remove
  SetOutPath "$INSTDIR"
  ; It goes first, so that the folder counts as Recreo's even if the rest is cut short.
  File "${FOLDER}/Recreo.exe"
  File /r /x Recreo.exe "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Recreo.lnk" "$INSTDIR\Recreo.exe"

  WriteRegStr SHCTX "${CLASSES}\.recreo" "" Recreo.File
  WriteRegStr SHCTX "${CLASSES}\Recreo.File" "" "$(ProgressFile)"
  WriteRegStr SHCTX "${CLASSES}\Recreo.File\DefaultIcon" "" "$INSTDIR\Recreo.exe,0"
  WriteRegStr SHCTX "${CLASSES}\Recreo.File\shell\open\command" "" '"$INSTDIR\Recreo.exe" "%1"'
  ; Stages are .xml and .zip files, which stay other programs' and only get "Open with".
  WriteRegStr SHCTX "${CLASSES}\Recreo.Stage\shell\open\command" "" '"$INSTDIR\Recreo.exe" "%1"'
  WriteRegStr SHCTX "${CLASSES}\.xml\OpenWithProgids" Recreo.Stage ""
  WriteRegStr SHCTX "${CLASSES}\.zip\OpenWithProgids" Recreo.Stage ""
  !insertmacro RefreshExplorer

  WriteRegStr SHCTX "${ENTRY}" DisplayName Recreo
  WriteRegStr SHCTX "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${ENTRY}" DisplayIcon "$INSTDIR\Recreo.exe"
  WriteRegStr SHCTX "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr SHCTX "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr SHCTX "${ENTRY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD SHCTX "${ENTRY}" NoModify 1
  WriteRegDWORD SHCTX "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  ReadRegStr $0 HKLM "${ENTRY}" InstallLocation
  ${If} $0 == $INSTDIR
    SetShellVarContext all
  ${EndIf}
  !insertmacro EachFolder RequireOurs
  !insertmacro RequireWritable
  !insertmacro RequireClosed
  !insertmacro EachFolder Remove
  Delete "$INSTDIR\Recreo.exe"
  Delete "$INSTDIR\recreo-terminal.exe"
  Delete "$INSTDIR\LEEME.html"
  Delete "$INSTDIR\LICENSE"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Recreo.lnk"
  DeleteRegKey SHCTX "${CLASSES}\.recreo"
  DeleteRegKey SHCTX "${CLASSES}\Recreo.File"
  DeleteRegKey SHCTX "${CLASSES}\Recreo.Stage"
  DeleteRegValue SHCTX "${CLASSES}\.xml\OpenWithProgids" Recreo.Stage
  DeleteRegValue SHCTX "${CLASSES}\.zip\OpenWithProgids" Recreo.Stage
  DeleteRegKey SHCTX "${ENTRY}"
  !insertmacro RefreshExplorer
SectionEnd
