dialog_new_game = Nouvelle partie
dialog_help = Comment jouer
dialog_settings = Réglages
dialog_patterns = Formations
dialog_players = Profils
dialog_join = Rejoindre une partie
dialog_stats = Statistiques
dialog_seal = Fair-play
dialog_close = Fermer

dialog_unsaved_title = Quitter sans enregistrer ?
dialog_unsaved_detail = Le jeu ne peut pas enregistrer dans { $place } : { $cause }. Ce qui a changé depuis le dernier enregistrement serait perdu.
dialog_unsaved_yes = Quitter malgré tout

dialog_import = Importer une partie
dialog_restore = Restaurer une sauvegarde
dialog_export = Exporter cette partie
dialog_back_up = Tout sauvegarder

dialog_games = Vos parties
dialog_surrender_title = Capituler ?
dialog_surrender_yes = Capituler
dialog_leave_title = Quitter pour de bon ?
dialog_leave_surrender = { $away ->
    [yes] C’est une capitulation. L’adversaire l’apprendra à votre prochaine connexion commune.
   *[no] C’est une capitulation.
}
dialog_leave_harmless = Personne ne gagne ni ne perd.
dialog_leave_instead = Pour revenir plus tard, fermez simplement la fenêtre ou lancez une autre partie.
dialog_leave_yes = Quitter pour de bon
