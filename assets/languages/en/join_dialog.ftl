### The dialog that joins a network game.

joining_name = Name
joining_own_name = Your name
joining_invitation = Invitation
joining_paste = Paste
joining_join = Join
joining_advice = Paste what the host has sent you. Words round it do no harm.
joining_found = That is an invitation. Press Join.
joining_kde = For KDE Naval Battle, type kbattleship://HOST:PORT.
joining_nearby = On your local network
joining_nearby_off = The list is off. Nearby, in the settings, turns it on.
joining_looking = Looking… A game appears here when someone hosts one.
joining_ask = Ask to play { $name }
joining_found_nearby = There is a game to join. Give your name to see it.
