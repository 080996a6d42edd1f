@echo off
rem Double-click this on Windows. It sets Scorekeeper up, starts it for the local network, and opens the browser.
setlocal
cd /d "%~dp0"

rem Each Python is tried, because Windows has a "python" that only opens its Store.
set "PYTHON=py -3"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>nul
if "%errorlevel%"=="0" goto start
set "PYTHON=python"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>nul
if "%errorlevel%"=="0" goto start

echo Scorekeeper needs Python 3.11 or later, which is free.
echo Get it from https://www.python.org/downloads/ and install it. Then double-click this file again.
pause
exit /b 1

:start
%PYTHON% scripts\run serve --lan --open %*
if errorlevel 1 pause
