### Each mission's words, by its number. A title has at most 23 characters, and a briefing 240.
### A briefing is spoken by the officer that the mission's file names.
### A tip is shown at the moment that its id names, and may be left out.

chapter-1 = Home Waters

mission-1-title = First Watch
mission-1-briefing = Three big practice ships are hiding in the bay. Hide your own three, then find theirs. A hit earns you another shot.
mission-1-tip-deploying = Drag each ship onto your grid, or press Random. Then begin the battle.
mission-1-tip-searching = Choose any cell in enemy waters to fire at it.
mission-1-tip-wounded = A hit! The rest of it is next door: try a marked cell.
mission-1-tip-in-line = Keep going along the line until the ship sinks.

mission-2-title = Three Columns of Smoke
mission-2-briefing = Our scout plane has hit three raiders, once each. Every fire marks a ship. Find out which way it lies, and follow the line.
mission-2-tip-wounded = A ship runs on from each fire. Try a marked cell.
mission-2-tip-in-line = Two hits show how it lies. Fire at an end of the line.

mission-3-title = Cast a Net
mission-3-briefing = Three long ships, and a wide sea. A ship of four cannot slip between shots that are four cells apart, so leave gaps and save your shells.
mission-3-tip-deploying = Spread your ships out, so that finding one does not find the next.
mission-3-tip-searching = Search only the marked cells: no ship fits between.
mission-3-tip-wounded = Found one! Fire beside the hit.
mission-3-tip-in-line = Follow the line, then go back to the net.

mission-4-title = The Strait
mission-4-briefing = Smugglers are running the strait. There is little water to hide in, for them or for you, and a long ship fits in few places. Look for those.
mission-4-tip-searching = Fire where the longest ship afloat could still lie.

mission-5-title = Last of the Powder
mission-5-briefing = The magazine is nearly empty, so make every splash count. Each miss now tells how many steps away the nearest ship is, and draws a ring there. A ship lies on that ring, and none inside it.
mission-5-tip-searching = A miss draws a ring. Fire on it, where rings cross.
mission-5-tip-wounded = Found one! Try the side with the most room.

chapter-2 = The Narrows

mission-6-title = Silent Running
mission-6-briefing = One submarine is lying still, somewhere in all this sea. A sonar sweep searches nine cells at once, and each plain miss charges the next. Find it before it slips away.
mission-6-tip-searching = Sweep with Sonar, then fire inside a contact's frame.

mission-7-title = The Courier
mission-7-briefing = Your little cruiser carries the peace treaty. The raiders read ranges too, and each miss leads them to your nearest ship. Put the courier in a corner, and screen it with the escorts.
mission-7-tip-deploying = Put the cruiser in a corner, with escorts between it and the open sea. Leave a gap, so that a near miss does not find it.
mission-7-tip-searching = Follow your rings while the escorts draw the fire.

mission-8-title = The Atoll
mission-8-briefing = We have their doctrine: the standing order that their whole fleet obeys. Every ship is moored against the reef. So search the shore, and do not waste a shell on the open sea.
mission-8-tip-deploying = The doctrine binds only the enemy. Hide your ships anywhere.
mission-8-tip-searching = Every ship has a cell among the marked ones.
mission-8-tip-wounded = The rest of it may point away from the reef.

mission-9-title = Change of Command
mission-9-briefing = I had the bridge for eight turns, and fired all over the place. Now the fleet is burning. Sorry! But I did write down every range. Where my rings cross, there ought to be a ship.
mission-9-tip-searching = Fire where rings cross, or on the smallest ring.
mission-9-tip-wounded = A ring beside a hit may show which way it lies.

mission-10-title = Harbour Raid
mission-10-briefing = Their fleet outnumbers yours, and guns alone are too slow. Send the planes: a strike drops five bombs in an X. The ships are moored abreast, so the first that you find shows how they all lie.
mission-10-tip-searching = Choose Strike, and drop all five bombs on open water.
mission-10-tip-wounded = All lie the same way: all across, or all down.

chapter-3 = The Deep

mission-11-title = The Swarm
mission-11-briefing = Each side fires a shell for every ship afloat, so each boat that you sink thins their next salvo. A splash also tells whether a boat is right beside it: one shell searches five cells.
mission-11-tip-searching = Space shots a knight's move apart, off the edges.
mission-11-tip-wounded = Finish the wounded first: each is a shell less.

mission-12-title = Torpedo Alley
mission-12-briefing = A convoy is slipping through the reefs, and your submarine is alone. The deck gun could never search all this in time. A torpedo sweeps a whole channel, and you start with nine.
mission-12-tip-searching = Send a Torpedo down a long, unsearched channel.
mission-12-tip-wounded = Finish with the gun, and save the torpedoes.

mission-13-title = Hold Until Dawn
mission-13-briefing = You cannot outfight this fleet, so outlast it. I know the Commodore: he fires where a ship has the most room, and comes to the edges last. Keep one ship afloat until dawn.
mission-13-tip-deploying = The Commodore searches open water first. Put your ships along the edges, far apart, and the small ones in corners.
mission-13-tip-wounded = Every ship that you sink is a shell less.

mission-14-title = Cut Off the Head
mission-14-briefing = The Commodore's flag flies from his battleship. Sink that, and the rest give up. The escorts keep close to it, and every hit names its ship. So do not stop to sink an escort: it is a signpost.
mission-14-tip-searching = Leave gaps: the flagship is four cells long.
mission-14-tip-wounded = An escort? Leave it, and search within two steps.
mission-14-tip-in-line = Follow the line only if it is the battleship.

mission-15-title = The Admiral
mission-15-briefing = So you are the one. My blockade holds both diagonals of this sea, and I do not mind your knowing it. I fire first, and my guns are warm. Rings, doctrine, weapons: you will need all three.
mission-15-tip-searching = Follow the rings. Every ship touches a diagonal.
