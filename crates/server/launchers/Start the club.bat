@echo off
rem Starts the server for a club, and opens the club's page. Closing this window stops it.
rem The port never changes, because a browser keeps its saved tournaments under the page's address.
start "" /min cmd /c "timeout /t 2 /nobreak & start http://127.0.0.1:8420/club.html"
"%~dp0baghchal-server.exe" --host --port 8420 || pause
