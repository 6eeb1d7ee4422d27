### The help and the lists that commands give. Words in quotes or capitals belong to commands, and stay English.

manual_no_return_fire = Nobody fires back.
manual_opener = { $who ->
    [you] You fire first.
    [enemy] The enemy fires first.
   *[named] The first shot is { $name }'s.
}
manual_host_opens = { $opener ->
    [first] The host fires first.
    [second] The guest fires first.
   *[toss] A coin decides who fires first.
}
manual_land = Land takes no ship and no shot.
manual_rings = Steps run along rows and columns, over land too. Nearer water is marked as empty, and the ring of cells at that range stays until you hit one of them.
manual_lie = Ships lie across or down.
manual_cells = { LETTERS() ->
    [columns] A cell is named by its column's letter and its row's number, so b3 is the third in the second column.
   *[rows] A cell is named by its row's letter and its column's number, so b4 is the fourth in the second row.
}
manual_heading = { $topic }:
manual_usage = Usage: { $syntax }
manual_init = { LETTERS() ->
    [columns] SIZE is 6 to 15, or columns and rows as in 10x14. The first word of each group is the default.
   *[rows] SIZE is 6 to 15, or rows and columns as in 10x14. The first word of each group is the default.
}
manual_own_fleet = Your own: up to 20 ships, each 1 to 5 cells long.
manual_fixed_salvo = So many shots every turn, from 2 to 9, whatever is afloat.
manual_example = For example: { $example }
manual_aliases = Also: { $words }
manual_starting = Starting a game
manual_progress = The campaign and the daily hunt
manual_voyage = The voyage
manual_puzzles = Battleship solitaire
manual_people = People
manual_network = Over a network
manual_deploying = Deploying
manual_fighting = In battle
manual_weapons = Weapons, under arsenal
manual_coaching = The coach
manual_records = Records
manual_other = Other

## Lists

manual_opponents = Opponents, with the mean shots that each needs to sink the classic fleet:
manual_players = Players:
manual_rule_set = { $name }: { $rules }
manual_rule_sets = Your rule sets:
manual_no_rule_set = You have no rule set of your own yet: "rules save NAME" keeps this game's.
manual_presets = Presets:
manual_pattern = { $name }  (for { $rules })  { $layout }
manual_patterns = Patterns:
manual_no_pattern = No pattern is saved yet: "pattern save NAME" keeps your layout.
manual_setting = { $about } ({ $allowed })
manual_relay = Helps two computers meet (default, off or an address)
