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

dialog_abandon_title = Abandon this battle?
dialog_abandon_detail = It is kept in your history as abandoned: neither won nor lost.
dialog_abandon_yes = Abandon it

dialog_unsaved_title = Leave without saving?
# $place is a folder or the browser's storage, and $cause is what went wrong there.
dialog_unsaved_detail = The game cannot save in { $place }: { $cause }. What has changed since the last save would be lost.
dialog_unsaved_yes = Leave anyway

## The titles of the system's file dialogs.

dialog_import = Import a game
dialog_restore = Restore a backup
dialog_export = Export this game
dialog_back_up = Back up everything
