@python "%~dp0tsrules" %*
