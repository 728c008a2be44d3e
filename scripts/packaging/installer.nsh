; Adds seiche:// links and the seiche command to electron-builder's installer, and removes login items with the app.
!include LogicLib.nsh
!include WordFunc.nsh

!define SEICHE_LINK_KEY "Software\Classes\seiche"
!define SEICHE_LOGIN_KEY "Software\Microsoft\Windows\CurrentVersion\Run"
; Where Task Manager notes that a login item is disabled.
!define SEICHE_APPROVAL_KEY "Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run"
; Windows puts this folder on every user's PATH, so the PATH itself need not be edited.
!define SEICHE_COMMAND_FOLDER "$LOCALAPPDATA\Microsoft\WindowsApps"

!macro customInstall
  WriteRegStr HKCU "${SEICHE_LINK_KEY}" "" "URL:Seiche link"
  WriteRegStr HKCU "${SEICHE_LINK_KEY}" "URL Protocol" ""
  ; After "--", Chromium takes nothing in a link for a switch.
  WriteRegStr HKCU "${SEICHE_LINK_KEY}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" -- "%1"'

  ; By the variable, since cmd would misread an accent in the user's name.
  ${WordReplace} "$INSTDIR" "$LOCALAPPDATA" "%LOCALAPPDATA%" "+" $1
  CreateDirectory "${SEICHE_COMMAND_FOLDER}"
  FileOpen $0 "${SEICHE_COMMAND_FOLDER}\seiche.cmd" w
  FileWrite $0 '@"$1\resources\bin\seiche.cmd" %*$\r$\n'
  FileClose $0
!macroend

!macro customUnInstall
  DeleteRegKey HKCU "${SEICHE_LINK_KEY}"
  Delete "${SEICHE_COMMAND_FOLDER}\seiche.cmd"

  ; An update runs the old uninstaller too, and must leave a kiosk starting at login.
  ${IfNot} ${isUpdated}
    ; There is a login item for each data folder, so they are found by the program that they start.
    StrCpy $0 0
    StrLen $3 '"$INSTDIR\'
    ${Do}
      EnumRegValue $1 HKCU "${SEICHE_LOGIN_KEY}" $0
      ${If} $1 == ""
        ${ExitDo}
      ${EndIf}
      ReadRegStr $2 HKCU "${SEICHE_LOGIN_KEY}" $1
      StrCpy $2 $2 $3
      ${If} $2 == '"$INSTDIR\'
        ClearErrors
        DeleteRegValue HKCU "${SEICHE_LOGIN_KEY}" $1
        ; The next value moves up to this index, unless this one could not be deleted.
        ${If} ${Errors}
          IntOp $0 $0 + 1
        ${EndIf}
        DeleteRegValue HKCU "${SEICHE_APPROVAL_KEY}" $1
      ${Else}
        IntOp $0 $0 + 1
      ${EndIf}
    ${Loop}
  ${EndIf}
!macroend
