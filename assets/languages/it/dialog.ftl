dialog_new_game = Nuova partita
dialog_help = Come si gioca
dialog_settings = Impostazioni
dialog_patterns = Schemi
dialog_players = Giocatori
dialog_join = Unisciti a una partita
dialog_stats = Statistiche
dialog_seal = Fair play
dialog_close = Chiudi

dialog_unsaved_title = Uscire senza salvare?
dialog_unsaved_detail = Il gioco non può salvare in { $place }: { $cause }. Perderesti ciò che è cambiato dall’ultimo salvataggio.
dialog_unsaved_yes = Esci comunque

dialog_import = Importa una partita
dialog_restore = Ripristina un backup
dialog_export = Esporta questa partita
dialog_back_up = Fai il backup di tutto

dialog_games = Le tue partite
dialog_surrender_title = Ti arrendi?
dialog_surrender_yes = Mi arrendo
dialog_leave_title = Lasciare per sempre?
dialog_leave_surrender = { $away ->
    [yes] È una resa. L’altra persona lo saprà al vostro prossimo collegamento.
   *[no] È una resa.
}
dialog_leave_harmless = Nessuno vince né perde.
dialog_leave_instead = Per tornare più tardi, basta chiudere la finestra o avviare un’altra partita.
dialog_leave_yes = Lascia per sempre
