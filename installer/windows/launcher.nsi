; Impulse Lab.exe. It starts the Python that has no console, and passes on any file that was dropped on it.
!include common.nsh
!include FileFunc.nsh
Icon "${ICON}"
SilentInstall silent

Section
    ${GetParameters} $0
    ClearErrors
    Exec '"$EXEDIR\python\pythonw.exe" -I -m impulselab_launcher desktop $0'
    IfErrors 0 +2
        MessageBox MB_ICONSTOP "$EXEDIR\python\pythonw.exe could not be started.$\n$\nIf this is the portable zip, \
            extract all of it first. Otherwise install Impulse Lab again, or ask for that program to be allowed."
SectionEnd
