@echo off
where /q py
if errorlevel 1 (python "%~dp0tsrules" %*) else (py -3 "%~dp0tsrules" %*)
exit /b %errorlevel%
