; The installer and the uninstaller. Neither changes or removes Recreo's data.
!define WHEN_SILENT "/SD IDOK"
!include common.nsh
!include MUI2.nsh
!include Win\COM.nsh
!include Win\Propkey.nsh
SetCompressor /SOLID lzma
SetCompressorDictSize 64
BrandingText "Recreo ${VERSION}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Recreo"
!define CLASSES "Software\Classes"
; These are the exit statuses of a refusal.
!define IN_USE 3
!define BAD_FOLDER 4

Var DataFolder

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
  "No hay permiso para escribir en $1." \
  "There is no permission to write to $1."
!insertmacro Text OthersFolder \
  "$INSTDIR tiene archivos que no son de Recreo. Elige una carpeta nueva." \
  "$INSTDIR has files that are not Recreo's. Choose a new folder."
!insertmacro Text NotOnADisk \
  "/DATA necesita la ruta completa de una carpeta en un disco de este equipo, como D:\Recreo. Una carpeta de red no sirve." \
  "/DATA needs the full path of a folder on a disk of this computer, such as D:\Recreo. A network folder will not do."
!insertmacro Text ProgressFile "Progreso o trabajos de Recreo" "Recreo progress or work"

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

!macro RequireWritable folder
  StrCpy $1 "${folder}"
  ClearErrors
  CreateDirectory "$1"
  FileOpen $0 "$1\recreo.tmp" w
  ${If} ${Errors}
    !insertmacro Refuse ${BAD_FOLDER} "$(NoPermission)"
  ${EndIf}
  FileClose $0
  Delete "$1\recreo.tmp"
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

; Changes the firewall's rules for Recreo, if the installer runs as an administrator.
!macro ChangeFirewall change
  System::Call "shell32::IsUserAnAdmin() i .r0"
  ${If} $0 <> 0
    nsExec::ExecToLog '"$INSTDIR\recreo-python\python.exe" -m recreo.teacher.firewall ${change}'
    Pop $0
  ${EndIf}
!macroend

!macro RefreshExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; Creates the Start menu's shortcut with the same application id as Recreo's window. Without the
; id, pinning the window to the taskbar would pin pythonw.exe with no arguments.
Function CreateShortcutWithId
  CreateShortcut "$SMPROGRAMS\Recreo.lnk" "$INSTDIR\Recreo.exe"
  !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IPersistFile} r0 ""
  ${If} $0 P<> 0
    ${IPersistFile::Load} $0 '("$SMPROGRAMS\Recreo.lnk", ${STGM_READWRITE}).r5'
    ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}", .r1)'
    ${If} $5 = 0
    ${AndIf} $1 P<> 0
      System::Call '*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID}) p .r2'
      System::Call '*(&w64 "${APPLICATION_ID}") p .r3'
      System::Call '*${SYSSTRUCT_PROPVARIANT}(${VT_LPWSTR},,p r3) p .r4'
      ${IPropertyStore::SetValue} $1 '($2, $4)'
      ${IPropertyStore::Commit} $1 ""
      ${IUnknown::Release} $1 ""
      ${IPersistFile::Save} $0 '("$SMPROGRAMS\Recreo.lnk", 1)'
      System::Free $2
      System::Free $3
      System::Free $4
    ${EndIf}
    ${IUnknown::Release} $0 ""
  ${EndIf}
FunctionEnd

; Reads /DATA=FOLDER into $DataFolder, which stays empty if the switch is absent.
Function ReadDataFolder
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /DATA= $DataFolder
  ${IfNot} ${Errors}
    StrCpy $0 $DataFolder 3
    StrCpy $1 $DataFolder 2 1
    System::Call "kernel32::GetDriveType(t r0) i .r2"
    ; The types 2 and 3 are a removable and a fixed disk.
    ${If} $1 != ":\"
    ${OrIf} $2 < 2
    ${OrIf} $2 > 3
      !insertmacro Refuse ${BAD_FOLDER} "$(NotOnADisk)"
    ${EndIf}
    !insertmacro RequireWritable $DataFolder
  ${EndIf}
FunctionEnd

Function .onInit
  !insertmacro RequireSupportedWindows
  SetRegView 64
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
  Call ReadDataFolder
  !insertmacro EachFolder RequireOurs
  !insertmacro RequireWritable $INSTDIR
  !insertmacro RequireClosed
  SetDetailsPrint none ; Showing the name of each of 12,000 files takes longer than copying it.
  !insertmacro EachFolder Remove
  SetOutPath "$INSTDIR"
  ; It goes first, so that the folder counts as Recreo's even if the rest is cut short.
  File "${FOLDER}/Recreo.exe"
  File /r /x Recreo.exe "${FOLDER}/*"
  SetDetailsPrint both
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  ; Upgrading and uninstalling leave this file, so that a later Recreo finds the same data.
  ${If} $DataFolder != ""
    FileOpen $0 "$INSTDIR\${POINTER_FILE}" w
    FileWriteUTF16LE /BOM $0 $DataFolder
    FileClose $0
  ${EndIf}
  Call CreateShortcutWithId
  !insertmacro ChangeFirewall allow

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
  SetRegView 64
  ReadRegStr $0 HKLM "${ENTRY}" InstallLocation
  ${If} $0 == $INSTDIR
    SetShellVarContext all
  ${EndIf}
  !insertmacro EachFolder RequireOurs
  !insertmacro RequireWritable $INSTDIR
  !insertmacro RequireClosed
  !insertmacro ChangeFirewall remove
  SetDetailsPrint none
  !insertmacro EachFolder Remove
  SetDetailsPrint both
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
