#!/bin/sh
# Starts the server for a club, and opens the club's page. Closing this window stops it.
# The port never changes, because a browser keeps its saved tournaments under the page's address.
cd "$(dirname "$0")" || exit
opener=open
[ "$(uname)" = Darwin ] || opener=xdg-open
(sleep 2 && "$opener" http://127.0.0.1:8420/club.html) &
./baghchal-server --host --port 8420 || read -r _
