### What is read before the game runs. Scripts copy these: keep each on one line, with no braces.

## The desktop entry

entry-name = Battleship
entry-comment = Sink the computer's fleet before it sinks yours
# What people search for. Each word ends in a semicolon.
entry-keywords = ships;fleet;naval;sea;battle;salvo;

## The page's loading screen

loader-title = Battleship
loader-loading = Loading…
loader-no-webgl = This game needs WebGL, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or try another browser.
loader-failed = The game could not load, or has stopped. It goes on from your last saved move.
loader-reload = Reload the page
