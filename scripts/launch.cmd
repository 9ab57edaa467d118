@echo off
rem Finds a Python that is new enough, and runs launch.py with it.
rem It is a batch file because PowerShell's execution policy would refuse a .ps1 file.
setlocal

rem Each is tried by running it, since python.exe may be only a link to the Microsoft Store.
set interpreter="%~dp0..\.venv\Scripts\python.exe"
call :is_new_enough
if %errorlevel% equ 0 goto run
set interpreter=py -3
call :is_new_enough
if %errorlevel% equ 0 goto run
set interpreter=python
call :is_new_enough
if %errorlevel% equ 0 goto run
echo Game Night needs Python 3.11 or newer, and none is on the PATH. Get it from python.org. 1>&2
exit /b 1

:run
%interpreter% "%~dp0launch.py" %*
exit /b %errorlevel%

:is_new_enough
rem Without "call", a Python that is itself a batch file, as pyenv's is, would never come back here.
call %interpreter% -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>nul
exit /b %errorlevel%
