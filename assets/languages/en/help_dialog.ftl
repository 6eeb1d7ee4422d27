### How to play. A message that ends in _how stands beside the one before it.

guide_tab_rules = Rules
guide_tab_commands = Commands
guide_tab_keys = Keys

guide_this_game = This game

guide_mouse = By mouse
guide_place = Place a ship
guide_place_how = Drag it from the dock, or click it and then the grid.
guide_move = Move it
guide_move_how = Drag it again, or back to the dock.
guide_rotate = Rotate it
guide_rotate_how = Right-click it or scroll over it, also while dragging. By touch, tap it.
guide_fire = Fire
guide_fire_how = Click a cell in enemy waters.
guide_salvo = Fire a salvo
guide_salvo_how = Click a cell for each shot, then Fire volley.
guide_note = Pencil a note
guide_note_how = Right-click an enemy cell, or rest a finger on it.
guide_weapon = Use a weapon
guide_weapon_how = Click its button, then the grid. By touch, tap once to aim and again to launch.

## Command words stay English: put carrier a1 h, random, begin, shoot b4 and versus.

guide_command = By command
guide_deploy = Deploy
guide_deploy_how = put carrier a1 h, or random. Then begin.
guide_shoot = Fire
guide_shoot_how = shoot b4, or just b4.
guide_two_players = Two players
guide_two_players_how = Game › Two players, or versus NAME. Each deploys while the other looks away, and then both fleets stay hidden until the end.
guide_network = Over a network
guide_network_how = Game › Host a game gives an invitation to send. Your friend pastes it in Game › Join a game. Either of you can close the window and go on later.
guide_saving = Saving
guide_saving_how = Every move is saved. Close the window at any time, and the game resumes when you return.
# $aliases is other words for a command.
guide_aliases = Also { $aliases }.

## Keys.

guide_grid = On a grid
guide_arrows = Arrows
guide_arrows_how = Move the cursor.
guide_enter = Enter
guide_enter_how = Pick a ship up or drop it. On open water, take the next from the dock. In battle, fire or mark.
guide_shift_enter = Shift+Enter
guide_shift_enter_how = Pencil a note on the enemy cell.
guide_space = R or Space
guide_space_how = Rotate the ship. R also rotates a weapon.
guide_delete = Delete
guide_delete_how = Return the ship to the dock.
guide_grid_escape = Esc
guide_grid_escape_how = Put the ship or the weapon back.

guide_box = In the command box
guide_up_down = Up, Down
guide_up_down_how = Recall earlier lines.
guide_tab = Tab
guide_tab_how = Complete the line. When it is empty, move on to the grids and buttons.
guide_box_escape = Esc
guide_box_escape_how = Close what is open, or else clear the line.

guide_lists = In the review, lists and the log
guide_left_right = Left, Right
guide_left_right_how = Step through the shots.
guide_shift_left_right = Shift+Left, Right
guide_shift_left_right_how = Go to the mistake before, or the next.
guide_home_end = Home, End
guide_home_end_how = Go to the first or the last.
guide_pages = PgUp, PgDn
guide_pages_how = Scroll.

guide_anywhere = Anywhere
guide_shortcut = { $control }: { $tip }

## While a puzzle is in play

guide_puzzle_mark = Mark
guide_puzzle_mark_how = A click goes round ship, water and no mark. A right click is water. Drag to mark a line of cells.
guide_puzzle_fill = Fill
guide_puzzle_fill_how = Press a total to mark the rest of its line as water. A total dims when it is met, and turns red when it cannot be.
guide_puzzle_keys = Keys
guide_puzzle_keys_how = F6 goes to the grid. Arrows move, also on to the totals. Space or Enter is a click, Shift+Enter is water and Delete takes a mark off. Shift with an arrow carries a mark along.
guide_puzzle_type = Type
