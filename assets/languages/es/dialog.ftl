dialog_new_game = Nueva partida
dialog_help = Cómo jugar
dialog_settings = Ajustes
dialog_patterns = Formaciones
dialog_players = Jugadores
dialog_join = Unirse a partida
dialog_stats = Estadísticas
dialog_seal = Juego limpio
dialog_close = Cerrar

dialog_unsaved_title = ¿Salir sin guardar?
dialog_unsaved_detail = No se puede guardar en { $place }: { $cause }. Se perderían los cambios desde la última vez que se guardó.
dialog_unsaved_yes = Salir igualmente

dialog_import = Importar una partida
dialog_restore = Restaurar una copia de seguridad
dialog_export = Exportar esta partida
dialog_back_up = Crear una copia de todo

dialog_games = Tus partidas
dialog_surrender_title = ¿Te rindes?
dialog_surrender_yes = Me rindo
dialog_leave_title = ¿Dejar la partida?
dialog_leave_surrender = { $away ->
    [yes] Es una rendición. Tu rival lo sabrá cuando vuelva a haber conexión entre ambos.
   *[no] Es una rendición.
}
dialog_leave_harmless = Nadie gana ni pierde.
dialog_leave_instead = Para volver más tarde, basta con cerrar la ventana o empezar otra partida.
dialog_leave_yes = Sí, dejarla
