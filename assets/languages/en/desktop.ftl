### What only the desktop's window says.

desktop_window_title = Battleship
# The title of the system's dialog that tells of a failure.
desktop_alert_title = Battleship
# In a file dialog, the name for the game's kind of file.
desktop_file_filter = Battleship
desktop_needs_console = For --text, arena and --help, get battleship-console and run it in a terminal.

## Failures of the window. $command starts the game in a terminal.

desktop_no_display =
    Battleship has no display for its window.
    To play in a terminal, run "{ $command }".
desktop_no_opengl =
    Battleship could not start OpenGL 2.0, which its window needs.
    Install or update the graphics driver, or play in a terminal with "{ $command }".
desktop_no_window =
    Battleship could not open its window.
    To play in a terminal, run "{ $command }".
desktop_panic =
    Battleship stopped because of an internal error.
    Start it again to go on from the last saved move.
desktop_background_panic =
    A part of Battleship stopped because of an internal error.
    If the sound or the advice stays away, start the game again.
desktop_failure_log = The details are in { $path }
# $cause is in the system's words.
desktop_failure_cause = The cause: { $cause }

## Causes. Each follows a colon, in a message that says what failed.

desktop_not_a_file = it is not an ordinary file
desktop_loopback_only = --loopback allows only 127.0.0.1
