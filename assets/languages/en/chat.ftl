### The chat pane. $name is the other player.

chat_box = Say something
chat_send = Send
chat_close = Close the chat
chat_empty = Nothing has been said yet. Wish { $name } luck.
chat_muted = What { $name } says is not shown.
# After the Chat button's name.
chat_unread = { $lines } unread
