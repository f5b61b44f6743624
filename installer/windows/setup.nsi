; The installer, for one user. __init__.py defines BUNDLE, the folder to install, and REMOVALS, which lists its files.
!include common.nsh
!include FileFunc.nsh
!include MUI2.nsh
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\ImpulseLab"
!define SHORTCUT "$SMPROGRAMS\Impulse Lab.lnk"

InstallDir "$LOCALAPPDATA\Programs\Impulse Lab"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "Impulse Lab ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_DIRECTORYPAGE_TEXT_TOP "Impulse Lab will be installed for you alone, so it needs no administrator. \
    It brings all that it needs, and adds an entry to the Start menu."
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION OpenLab
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Impulse Lab will be removed. Your scenes, exports and preferences will stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Function OpenLab
    Exec '"$INSTDIR\Impulse Lab.exe"'
FunctionEnd

Section
    ; An earlier version goes first, so that none of its modules is left among the new ones.
    IfFileExists "$INSTDIR\Uninstall Impulse Lab.exe" 0 +2
        ExecWait '"$INSTDIR\Uninstall Impulse Lab.exe" /S _?=$INSTDIR'

    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\Uninstall Impulse Lab.exe"
    File /r "${BUNDLE}/*"

    SetOutPath "$DOCUMENTS" ; the folder that the app starts in
    CreateShortcut "${SHORTCUT}" "$INSTDIR\Impulse Lab.exe"

    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegStr HKCU "${KEY}" DisplayName "Impulse Lab"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\Impulse Lab.exe"
    WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall Impulse Lab.exe"'
    WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\Uninstall Impulse Lab.exe" /S'
    WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !include "${REMOVALS}"
    Delete "$INSTDIR\Uninstall Impulse Lab.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
