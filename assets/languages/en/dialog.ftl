### The dialogs' titles, and questions.

dialog_new_game = New game
dialog_help = How to play
dialog_settings = Settings
dialog_patterns = Patterns
dialog_players = Players
dialog_join = Join a game
dialog_stats = Statistics
dialog_seal = Fair play
dialog_close = Close


dialog_unsaved_title = Leave without saving?
# $place is a folder or the browser's storage, and $cause is what went wrong there.
dialog_unsaved_detail = The game cannot save in { $place }: { $cause }. What has changed since the last save would be lost.
dialog_unsaved_yes = Leave anyway

## The titles of the system's file dialogs.

dialog_import = Import a game
dialog_restore = Restore a backup
dialog_export = Export this game
dialog_back_up = Back up everything

dialog_games = Your games
dialog_surrender_title = Surrender?
dialog_surrender_yes = Surrender now
dialog_leave_title = Leave for good?
dialog_leave_surrender = { $away ->
    [yes] That is a surrender. The other player is told when you are both next connected.
   *[no] That is a surrender.
}
dialog_leave_harmless = Nobody wins or loses.
dialog_leave_instead = To come back later, just close the window or start another game.
dialog_leave_yes = Leave for good
