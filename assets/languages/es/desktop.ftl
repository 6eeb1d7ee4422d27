desktop_window_title = Batalla naval
desktop_alert_title = Batalla naval
desktop_file_filter = Battleship
desktop_needs_console = Para --text, arena y --help, consigue battleship-console y ejecútalo en una terminal.

desktop_no_display =
    Battleship no tiene una pantalla donde abrir su ventana.
    Para jugar en una terminal, ejecuta «{ $command }».
desktop_no_opengl =
    Battleship no pudo iniciar OpenGL 2.0, necesario para su ventana.
    Instala o actualiza el controlador gráfico, o juega en una terminal con «{ $command }».
desktop_no_window =
    Battleship no pudo abrir su ventana.
    Para jugar en una terminal, ejecuta «{ $command }».
desktop_panic =
    Battleship se detuvo por un error interno.
    Ábrelo de nuevo para seguir desde la última jugada guardada.
desktop_background_panic =
    Una parte de Battleship se detuvo por un error interno.
    Si no vuelven el sonido o los consejos, reinicia el juego.
desktop_failure_log = Los detalles están en { $path }
desktop_failure_cause = La causa: { $cause }

desktop_not_a_file = no es un archivo normal
desktop_loopback_only = --loopback solo permite 127.0.0.1
