desktop_window_title = Морской бой
desktop_alert_title = Морской бой
desktop_file_filter = Морской бой
desktop_needs_console = Для --text, arena и --help установите battleship-console и запустите в терминале.

desktop_no_display =
    У Battleship нет дисплея, чтобы открыть окно.
    Для игры в терминале выполните «{ $command }».
desktop_no_opengl =
    Battleship не может запустить OpenGL 2.0, без которого окно не работает.
    Установите или обновите видеодрайвер либо играйте в терминале: «{ $command }».
desktop_no_window =
    Battleship не может открыть окно.
    Для игры в терминале выполните «{ $command }».
desktop_panic =
    Работа Battleship прервана из-за внутренней ошибки.
    Запустите игру снова, чтобы продолжить с последнего сохранённого хода.
desktop_background_panic =
    Часть Battleship остановилась из-за внутренней ошибки.
    Если звук или подсказки не вернутся, перезапустите игру.
desktop_failure_log = Подробности — в { $path }
desktop_failure_cause = Причина: { $cause }

desktop_not_a_file = это не обычный файл
desktop_loopback_only = --loopback допускает только 127.0.0.1
