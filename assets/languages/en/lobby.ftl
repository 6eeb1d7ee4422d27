### What a host and a guest see until the other is there.

lobby_opening = Getting an invitation ready…
lobby_calling_note = The game begins as soon as the host answers. The call goes on until then.
lobby_meanwhile = Play something else meanwhile
lobby_leave = Leave
lobby_no_connection = No connection
lobby_waiting = Waiting for a friend
lobby_calling = Calling the host
lobby_setting_up = Setting up with { $name }
lobby_knock = { $name } asks to join, from your local network.
lobby_accept = Accept
lobby_decline = Decline
lobby_kde = In KDE Naval Battle, your friend chooses Game › Connect to Game, and fills in:
lobby_hostname = Hostname
lobby_port = Port
lobby_kde_copied =
    Hostname: { $host }
    Port: { $port }
    { $invitation }
lobby_invitation = Send this invitation by any messenger. Your friend pastes it in Game › Join a game.
lobby_copy = Copy
lobby_copied = Copied.
lobby_privacy = Who can see?
lobby_friend = Your friend
lobby_versus = vs
