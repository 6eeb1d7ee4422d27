desktop_window_title = Statki
desktop_alert_title = Statki
desktop_file_filter = Statki
desktop_needs_console = Aby użyć --text, arena lub --help, pobierz battleship-console i uruchom w terminalu.

desktop_no_display =
    Program Battleship nie ma ekranu, na którym mógłby otworzyć okno.
    Aby grać w terminalu, uruchom „{ $command }”.
desktop_no_opengl =
    Program Battleship nie mógł uruchomić OpenGL 2.0, którego wymaga jego okno.
    Zainstaluj lub zaktualizuj sterownik grafiki albo graj w terminalu: „{ $command }”.
desktop_no_window =
    Program Battleship nie mógł otworzyć okna.
    Aby grać w terminalu, uruchom „{ $command }”.
desktop_panic =
    Program Battleship przestał działać z powodu błędu wewnętrznego.
    Uruchom go ponownie, by grać od ostatniego zapisanego ruchu.
desktop_background_panic =
    Część programu Battleship przestała działać z powodu błędu wewnętrznego.
    Jeśli dźwięk lub porady nie wrócą, uruchom grę ponownie.
desktop_failure_log = Szczegóły są w { $path }
desktop_failure_cause = Przyczyna: { $cause }

desktop_not_a_file = to nie jest zwykły plik
desktop_loopback_only = --loopback dopuszcza tylko 127.0.0.1
