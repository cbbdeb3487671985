@echo off
rem Starts Scenelens from a checkout, building it first if any source is newer than the last build.
setlocal
set "SCENELENS_ROOT=%~dp0."
set "APP=%SCENELENS_ROOT%\target\app"

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%JAVA%" goto found
where java >nul 2>&1 && set "JAVA=java" && goto found
echo scenelens: Java was not found. Install a JDK, 17 or newer, or set JAVA_HOME. 1>&2
exit /b 3

:found
if not exist "%APP%\built" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:SCENELENS_ROOT; $built = (Get-Item target\app\built).LastWriteTime; $sources = @(Get-Item pom.xml) + @(Get-ChildItem src\main, fxml, css -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }"
if not errorlevel 1 goto start

:build
where mvn >nul 2>&1 && goto maven
echo scenelens: Building needs Maven. Install it and put it on the PATH. 1>&2
exit /b 3

:maven
echo scenelens: building; the first time takes a minute or so 1>&2
if exist "%APP%" rmdir /s /q "%APP%"
mkdir "%APP%"
type nul >"%APP%\building"
call mvn --batch-mode -Dapp -f "%SCENELENS_ROOT%\pom.xml" package >"%APP%.log" 2>&1
if not errorlevel 1 goto built
echo scenelens: the build failed; see "%APP%.log" 1>&2
exit /b 3

:built
ren "%APP%\building" built

:start
set "KIND=window"
set MODULES=--module-path "%APP%\javafx" --add-modules javafx.controls,javafx.fxml
for %%c in (info check diff convert svg sample completion -h --help -V --version) do if "%~1"=="%%c" set "KIND=command"
if "%KIND%"=="command" set "MODULES="
"%JAVA%" "@%SCENELENS_ROOT%\src\main\launcher\%KIND%.options" "-Dscenelens.home=%SCENELENS_ROOT%" %MODULES% -cp "%APP%\scenelens.jar;%APP%\lib\*" %JAVA_OPTS% scenelens.cli.Main %*
exit /b %errorlevel%
