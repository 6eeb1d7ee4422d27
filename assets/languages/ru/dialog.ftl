dialog_new_game = Новая игра
dialog_help = Как играть
dialog_settings = Настройки
dialog_patterns = Схемы
dialog_players = Игроки
dialog_join = Войти в игру
dialog_stats = Статистика
dialog_seal = Честная игра
dialog_close = Закрыть

dialog_unsaved_title = Выйти без сохранения?
dialog_unsaved_detail = Не удаётся сохранить игру в { $place }: { $cause }. Изменения после последнего сохранения пропадут.
dialog_unsaved_yes = Всё равно выйти

dialog_import = Импорт партии
dialog_restore = Восстановить из копии
dialog_export = Экспорт этой партии
dialog_back_up = Создать резервную копию

dialog_games = Ваши игры
dialog_surrender_title = Сдаться?
dialog_surrender_yes = Да, сдаться
dialog_leave_title = Уйти насовсем?
dialog_leave_surrender = { $away ->
    [yes] Это означает сдачу. Соперник узнает о ней, когда вы оба снова подключитесь.
   *[no] Это означает сдачу.
}
dialog_leave_harmless = Никто не выиграет и не проиграет.
dialog_leave_instead = Чтобы вернуться позже, просто закройте окно или начните другую игру.
dialog_leave_yes = Уйти насовсем
