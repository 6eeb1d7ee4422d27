### The dialog that chooses the opponent and the rules.

new_game_start = Start
new_game_host = Host

new_game_opponent = Opponent
new_game_friend = A friend
new_game_online = Online
new_game_learns = Learns from your finished games.

new_game_invited = Invited?
new_game_join = Join a game
new_game_name = Name
new_game_own_name = Your name
# Which program the friend plays with.
new_game_they_have = They have
new_game_this_game = This game
new_game_kde = KDE Naval Battle
new_game_four_ships = Four ships
new_game_ten_ships = Ten ships
new_game_kde_is_direct = KDE connects directly, with no encryption and no seals.

new_game_invitation = You get an invitation to send by any messenger.

new_game_names = Names
new_game_friend_name = Your friend's name
# Offered as the friend's name, so it must be short enough for one.
new_game_second_player = Player 2
new_game_at_one_screen = You deploy in turn at this screen, and then both fleets are hidden.
new_game_hints = Hints
new_game_hints_and_odds = Hints and odds

new_game_handicap = Handicap
new_game_no_handicap = Nobody
# $name is one of the two players.
new_game_handicap_for = For { $name }
new_game_handicap_about = A head start, so that a child can beat a parent.

new_game_needs_name = Give your name.
new_game_needs_names = Give both players a name.
new_game_same_names = The two names must differ.

new_game_rules = Rules
# Spoken for the card of a rule set.
new_game_card = { $name } rules
new_game_card_tip = { $size }, with { $ships }.
new_game_preview = Preview: { $rules }
new_game_fleets = Each side hides { $ships }.
new_game_charge = Charge buys weapons.

new_game_house_rules = House rules
new_game_size = Size
new_game_oblong = Oblong
new_game_columns = { LETTERS() ->
    [columns] Rows
   *[rows] Columns
}
new_game_column_count = { LETTERS() ->
    [columns] { $columns } rows
   *[rows] { $columns } columns
}
new_game_volley_afloat = One per ship
new_game_volley_fixed = Salvos of { $shots }
# What a hit tells, and what a miss does.
new_game_hits = Hits
new_game_misses = Misses
new_game_fleet = Fleet
new_game_turns = Turns
new_game_weapons = Weapons
new_game_spacing = Spacing
new_game_map = Map
# Who fires first.
new_game_opening = Opening
new_game_keep = Keep
# Under the fleet that is chosen.
new_game_ships = { $ships }.
new_game_remove_ship = Remove one { ship }
new_game_add_ship = Add one { ship }
new_game_ship_count = { ship }: { $count }
new_game_ship_length = { $length } long

new_game_set_name = A name for these rules
new_game_save = Save
new_game_replace = Replace
new_game_set_name_taken = Other rules have that name. Press Replace, or change it.
new_game_kept_as = These rules are kept as { $name }.
new_game_delete_set = Delete this rule set
# What a screen reader calls the button for a size of grid.
new_game_grid = { $size }
