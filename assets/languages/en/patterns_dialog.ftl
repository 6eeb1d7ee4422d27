### The dialog of saved layouts.

picker_name = Pattern name
picker_save = Save
picker_replace = Replace
picker_needs_name = Place your whole fleet, and give the layout a name to save it.
picker_what_is_saved = The ships' places and tags are saved.
picker_empty = No pattern is saved yet. A layout that you save appears here, for any later game that it fits.
picker_saved_for = Saved for { $rules }.
picker_not_now = Patterns load while you deploy.
picker_misfit = Does not fit this game.
picker_load = Load
picker_delete = Delete
picker_delete_for_good = Delete for good?
