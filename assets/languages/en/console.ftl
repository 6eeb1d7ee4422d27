### The log, and the command box below it. Command words stay in English.

console_welcome = Welcome aboard. Play by mouse or touch, or type here.
console_welcome_back = Welcome back, { $name }.
console_empty = Each click shows here as its command.
console_log = Log
console_fold = Hide the log
console_unfold = Show the log
# What a screen reader calls the command box.
console_command_box = Command
# In the empty box. $commands is a few command words, such as "new, daily, help".
console_type_command = Type a command: { $commands }
# In the empty box of a small window.
console_type_command_short = Type { $commands }
console_keys = Tab completes · ↑ history
console_keys_in_game = Tab completes · ↑ history · F6 to the grid
console_keys_from_grid = F6 to type here

# In the empty command box. `ready` and `help` are commands, which stay English.
console_type_ready = Type ready, or help
console_type_volley = Type a volley, such as b4 c5 d6, or help
console_type_cell = Type a cell, such as b4, or help
