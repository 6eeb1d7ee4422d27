### Each mission's words, by its number. A title has at most 23 characters, and a briefing 240.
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
mission-5-briefing = Three transports lie at anchor among the rocks, and cannot fire back. But the magazine is nearly empty, and there are no more shells to come.

chapter-2 = The Narrows

mission-6-title = Silent Running
mission-6-briefing = One submarine is lying still, somewhere in all this sea. A sonar sweep searches nine cells at once, and each plain miss charges the next. Find it before it slips away.
mission-6-tip-searching = Sweep with Sonar, then fire inside a contact's frame.

mission-7-title = The Courier
mission-7-briefing = Your little cruiser carries the peace treaty, and if it sinks, all is lost. Hide it well, and let the big ships draw the fire while you hunt the raiders.
mission-7-tip-deploying = An enemy that finds a ship fires all round it. Keep the escorts away from the cruiser.

mission-8-title = The Atoll
mission-8-briefing = A lagoon inside the reef, and open sea outside. Ships must keep a cell apart here, so every wreck tells you where the others are not.

mission-9-title = Change of Command
mission-9-briefing = A cadet has had the bridge for eighteen turns, firing at random and leaving hits unfinished. The fleet is burning. Read the chart, and win it back.
mission-9-tip-wounded = Old hits are clues. Try the side with the most room.

mission-10-title = Harbour Raid
mission-10-briefing = Their fleet is moored between the piers, and outnumbers yours. Your two carriers have planes on deck: an air strike hits five cells in a cross.
mission-10-tip-searching = Choose Strike, and drop all five bombs on open water.

chapter-3 = The Deep

mission-11-title = The Swarm
mission-11-briefing = Five capital ships face a swarm of small ones. They fire a shell for every boat afloat, so each one that you sink weakens the next salvo.
mission-11-tip-searching = Mark a cell for each of your ships, well spread out.

mission-12-title = Torpedo Alley
mission-12-briefing = Long channels run between the reefs, and your submarine has a full load. A torpedo runs until it hits, and proves empty all the water that it crosses.
mission-12-tip-deploying = If your submarine sinks, the torpedoes go with it.
mission-12-tip-searching = Send a Torpedo down a long, unsearched channel.

mission-13-title = Hold Until Dawn
mission-13-briefing = You are outgunned, and help comes at dawn. Keep one ship afloat until their last salvo. Every ship that you sink is one shell fewer coming back.
mission-13-tip-deploying = The Commodore searches open water first. Small ships in corners are found last.

mission-14-title = Cut Off the Head
mission-14-briefing = The Commodore's flag flies from the only battleship. Sink it, and the rest will strike their colours. You have only three ships, and no time to spare for escorts.

mission-15-title = The Admiral
mission-15-briefing = The open ocean, two whole fleets, and every weapon. The Admiral wastes no shot and no charge. Use all that you have learnt.
