### What each officer says in a battle. $pick goes round the lines, battle by battle.
### No line may hint at where a ship lies.

# As the battle begins.
remark_greeting = { $rank ->
    [cadet] { $pick ->
        [0] Please go gently. It is my first hat.
        [1] Is this the button that fires?
        [2] I have read nearly half of the manual.
        [3] Which end of the ship is the front?
        [4] Mother packed sandwiches. Shall we?
       *[5] I practised all night, in the bath.
    }
    [lieutenant] { $pick ->
        [0] Let us do this properly, please.
        [1] Boots polished, guns loaded.
        [2] Once I have a scent, I never let go.
        [3] Page one: locate the enemy.
        [4] You are two minutes late. Begin.
       *[5] My pencil is sharp. So am I.
    }
    [captain] { $pick ->
        [0] Good to see you on the water.
        [1] Thirty years at sea, and no hurry yet.
        [2] Steady as she goes. Good hunting.
        [3] The kettle is on. We have time.
        [4] A fair wind and a fair fight.
       *[5] I smell rain, and gunpowder.
    }
    [commodore] { $pick ->
        [0] I dislike surprises. Do try one.
        [1] I have counted every way you could hide.
        [2] Luck is for those who cannot add.
        [3] My tables are ready. Are yours?
        [4] Every cell has its number.
       *[5] Shall we begin the calculation?
    }
   *[admiral] { $pick ->
        [0] Do not keep me waiting.
        [1] Show me what you have learnt.
        [2] The sea forgets nothing. Nor do I.
        [3] One eye is plenty for this.
        [4] You may begin.
       *[5] I have sunk better. And worse.
    }
}
# On losing its first ship.
remark_setback = { $rank ->
    [cadet] { $pick ->
        [0] Can we count that as a practice?
        [1] Oh dear. I had only borrowed that one.
        [2] Are they meant to go down like that?
        [3] My sandwiches were on that ship!
        [4] Nobody tell the Lieutenant.
       *[5] I had just finished painting her.
    }
    [lieutenant] { $pick ->
        [0] I shall need a new page.
        [1] That will look bad in my report.
        [2] A lucky shot. I shall log it as one.
        [3] There is a form for this. Three, in fact.
        [4] That was not in the exercise.
       *[5] Noted, with displeasure.
    }
    [captain] { $pick ->
        [0] The sea gives, and the sea takes.
        [1] She was a good ship. Carry on.
        [2] I have weathered worse.
        [3] Hats off, crew. Then back to work.
        [4] Cleanly done, I grant you.
       *[5] She always did leak a little.
    }
    [commodore] { $pick ->
        [0] A most irregular result.
        [1] Improbable, but not impossible.
        [2] I allowed for that. Roughly.
        [3] My monocle! And my ship.
        [4] That lies within the margin of error.
       *[5] I must carry the one. Downwards.
    }
   *[admiral] { $pick ->
        [0] So you can shoot.
        [1] Good. Now it is a battle.
        [2] So the reports were true.
        [3] You have my attention.
        [4] I shall remember that.
       *[5] A fair blow. You will not get many.
    }
}
# On sinking its first ship.
remark_boast = { $rank ->
    [cadet] { $pick ->
        [0] So that is what the guns are for!
        [1] Did I do that? I did that!
        [2] Sorry! I mean: hooray!
        [3] Was anybody watching? Anybody?
        [4] That is going in my diary.
       *[5] Do I get a badge for that?
    }
    [lieutenant] { $pick ->
        [0] Filed under S, for sunk.
        [1] By the book, and down she goes.
        [2] One for my report.
        [3] Exactly as in figure twelve.
        [4] Ticked off the list.
       *[5] Drill pays. I keep saying so.
    }
    [captain] { $pick ->
        [0] That calls for a biscuit.
        [1] A fine net catches the fish.
        [2] Slow and sure, that is the way.
        [3] There she goes. Mind the swell.
        [4] All things come to those who wait.
       *[5] Nothing personal, sailor.
    }
    [commodore] { $pick ->
        [0] Correct to the last decimal.
        [1] Just as the figures said.
        [2] Subtract one.
        [3] Which was to be demonstrated.
        [4] The odds do not lie.
       *[5] A tidy little sum.
    }
   *[admiral] { $pick ->
        [0] The sea has room for more.
        [1] Every shell has its purpose.
        [2] That was the first.
        [3] Count what you have left.
        [4] There will be others.
       *[5] Did you think I would not look there?
    }
}
# After a long run of its own misses.
remark_adrift = { $rank ->
    [cadet] { $pick ->
        [0] Could you wave, just a little?
        [1] I am very good at hitting the sea.
        [2] Are you sure you brought any ships?
        [3] The fish must be so cross with me.
        [4] Perhaps the map is upside down.
       *[5] Splash again! I do like the splash.
    }
    [lieutenant] { $pick ->
        [0] I may request more shells.
        [1] The procedure is sound. I checked twice.
        [2] I am ruling things out. Thoroughly.
        [3] The book says to keep calm. I am calm.
        [4] Another column of noughts.
       *[5] Somebody has moved the sea.
    }
    [captain] { $pick ->
        [0] Quiet water, this.
        [1] Some days the fish do not bite.
        [2] An empty net is still a mended net.
        [3] No hurry. The tide will turn.
        [4] Fine weather for missing, at least.
       *[5] I once searched for a month. Pleasant month.
    }
    [commodore] { $pick ->
        [0] I shall check my working.
        [1] This run is most unlikely.
        [2] Each miss improves my figures.
        [3] The average will have its say.
        [4] Who has been at my slide rule?
       *[5] In theory, I have hit you by now.
    }
   *[admiral] { $pick ->
        [0] There is less and less room for you.
        [1] You hide well. It will not last.
        [2] The sea grows smaller with each shot.
        [3] I am in no doubt, only in transit.
        [4] Enjoy the quiet.
       *[5] I have waited out longer storms.
    }
}
# With one ship left.
remark_last_ship = { $rank ->
    [cadet] { $pick ->
        [0] Please do not find this one.
        [1] Only one left? I had lots a minute ago!
        [2] Everybody hold very still.
        [3] Is it too late to learn to swim?
        [4] I shall be brave. Starting soon.
       *[5] It is getting crowded aboard.
    }
    [lieutenant] { $pick ->
        [0] My report is getting difficult.
        [1] One ship is still a fleet. Section nine.
        [2] The book has a short chapter on this.
        [3] I decline to panic.
        [4] Roll call will not take long.
       *[5] We shall hold the line. It is a short line.
    }
    [captain] { $pick ->
        [0] Batten down. Here comes the weather.
        [1] One good ship is all I ever needed.
        [2] It is not over until the last bell.
        [3] I have come home on less.
        [4] All hands, and bring the kettle.
       *[5] Now we shall see what she is made of.
    }
    [commodore] { $pick ->
        [0] There is a solution. I am nearly sure.
        [1] One is still greater than nought.
        [2] My chances are small, but exact.
        [3] The remainder is one.
        [4] This simplifies the sums, at least.
       *[5] I do not care for this trend.
    }
   *[admiral] { $pick ->
        [0] I do not strike my colours.
        [1] One ship. I have won with one before.
        [2] Now finish it, if you can.
        [3] This is where battles are decided.
        [4] Do not celebrate yet.
       *[5] The last one is always the hardest.
    }
}
# On winning.
remark_winning = { $rank ->
    [cadet] { $pick ->
        [0] Sandwiches for everyone!
        [1] I won? Wait until I write home!
        [2] And I had my eyes shut for most of it.
        [3] Is it over? Who won? Me?
        [4] You let me win, did you not? Thank you!
       *[5] I must read the other half of the manual.
    }
    [lieutenant] { $pick ->
        [0] A model exercise. Dismissed.
        [1] I trust the Captain was watching.
        [2] Persistence pays. Chapter four.
        [3] Signed, stamped and won.
        [4] You may borrow my book.
       *[5] Finished, and ahead of the timetable.
    }
    [captain] { $pick ->
        [0] Every old sailor has been sunk.
        [1] No shame in it. Come aboard for tea.
        [2] Patience wins more fights than powder.
        [3] Dry off, and we shall go again.
        [4] I lost my first dozen, you know.
       *[5] The wind was with me today.
    }
    [commodore] { $pick ->
        [0] The forecast was accurate.
        [1] The sum comes out as expected.
        [2] Do check my arithmetic.
        [3] I shall publish this one.
        [4] Numbers, my friend. Only numbers.
       *[5] Nothing left over. How neat.
    }
   *[admiral] { $pick ->
        [0] The sea is mine a while longer.
        [1] Study this one. Then come back.
        [2] You will be harder to beat next time.
        [3] That will be all.
        [4] Now you know how it is done.
       *[5] Raise your fleet, and try again.
    }
}
# On losing.
remark_losing = { $rank ->
    [cadet] { $pick ->
        [0] May I have your autograph?
        [1] That was fun. Can we go again?
        [2] Well played! I shall take notes next time.
        [3] Will you teach me how you did that?
        [4] At least I kept my hat dry.
       *[5] Second place! My best so far.
    }
    [lieutenant] { $pick ->
        [0] My pencil has snapped.
        [1] The book said nothing about you.
        [2] Back to swabbing decks for me.
        [3] I shall be writing a new chapter.
        [4] Well done. It pains me to log it.
       *[5] I request a second exercise.
    }
    [captain] { $pick ->
        [0] The sea has a new old hand.
        [1] Fairly fought. You have the makings.
        [2] Take my sword, and mind the edge.
        [3] Well sailed. The tea is on me.
        [4] I shall tell this one for years.
       *[5] Time I took up fishing.
    }
    [commodore] { $pick ->
        [0] Elegant. Annoyingly elegant.
        [1] I must go over my figures.
        [2] A rounding error. A splendid one.
        [3] You were the unknown quantity.
        [4] I stand corrected.
       *[5] My tables need a new edition.
    }
   *[admiral] { $pick ->
        [0] Again. And I shall be ready.
        [1] The fleet is in good hands.
        [2] Few have done that. I salute you.
        [3] I saw that clearly, even with one eye.
        [4] Keep the flag. You earned it.
       *[5] At last, a worthy evening.
    }
}
remark_in_log = The { rank }: "{ $words }"
