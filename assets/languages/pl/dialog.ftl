dialog_new_game = Nowa gra
dialog_help = Jak grać
dialog_settings = Ustawienia
dialog_patterns = Szablony
dialog_players = Gracze
dialog_join = Dołącz do gry
dialog_stats = Statystyki
dialog_seal = Fair play
dialog_close = Zamknij

dialog_unsaved_title = Wyjść bez zapisywania?
dialog_unsaved_detail = Nie można zapisać gry w { $place }: { $cause }. Zmiany od ostatniego zapisu przepadną.
dialog_unsaved_yes = Wyjdź mimo to

dialog_import = Importuj grę
dialog_restore = Przywróć kopię zapasową
dialog_export = Eksportuj tę grę
dialog_back_up = Zrób kopię wszystkiego

dialog_games = Twoje gry
dialog_surrender_title = Poddać się?
dialog_surrender_yes = Poddaję się
dialog_leave_title = Opuścić na dobre?
dialog_leave_surrender = { $away ->
    [yes] To oznacza poddanie się. Rywal dowie się o tym, gdy znów się połączycie.
   *[no] To oznacza poddanie się.
}
dialog_leave_harmless = Nikt nie wygrywa ani nie przegrywa.
dialog_leave_instead = Jeśli chcesz wrócić później, po prostu zamknij okno lub zacznij inną grę.
dialog_leave_yes = Opuść na dobre
