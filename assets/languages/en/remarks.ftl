### What each officer says in a battle. $pick chooses one of two.

# As the battle begins.
remark_greeting = { $rank ->
    [cadet] { $pick ->
        [0] Is this the button that fires?
       *[1] I have read nearly half of the manual.
    }
    [lieutenant] { $pick ->
        [0] Boots polished, guns loaded.
       *[1] Once I have a scent, I never let go.
    }
    [captain] { $pick ->
        [0] Thirty years at sea, and no hurry yet.
       *[1] Steady as she goes. Good hunting.
    }
    [commodore] { $pick ->
        [0] I have counted every way you could hide.
       *[1] Luck is for those who cannot add.
    }
   *[admiral] { $pick ->
        [0] Show me what you have learnt.
       *[1] The sea forgets nothing. Nor do I.
    }
}
# On losing a ship.
remark_setback = { $rank ->
    [cadet] { $pick ->
        [0] Oh dear. I had only borrowed that one.
       *[1] Are they meant to go down like that?
    }
    [lieutenant] { $pick ->
        [0] That will look bad in my report.
       *[1] A lucky shot. I shall log it as one.
    }
    [captain] { $pick ->
        [0] She was a good ship. Carry on.
       *[1] I have weathered worse.
    }
    [commodore] { $pick ->
        [0] Improbable, but not impossible.
       *[1] I allowed for that. Roughly.
    }
   *[admiral] { $pick ->
        [0] Good. Now it is a battle.
       *[1] So the reports were true.
    }
}
# On sinking a ship.
remark_boast = { $rank ->
    [cadet] { $pick ->
        [0] Did I do that? I did that!
       *[1] Sorry! I mean: hooray!
    }
    [lieutenant] { $pick ->
        [0] By the book, and down she goes.
       *[1] One for my report.
    }
    [captain] { $pick ->
        [0] A fine net catches the fish.
       *[1] Slow and sure, that is the way.
    }
    [commodore] { $pick ->
        [0] Just as the figures said.
       *[1] Subtract one.
    }
   *[admiral] { $pick ->
        [0] Every shell has its purpose.
       *[1] That was the first.
    }
}
# On winning.
remark_winning = { $rank ->
    [cadet] { $pick ->
        [0] I won? Wait until I write home!
       *[1] And I had my eyes shut for most of it.
    }
    [lieutenant] { $pick ->
        [0] I trust the Captain was watching.
       *[1] Persistence pays. Chapter four.
    }
    [captain] { $pick ->
        [0] No shame in it. Come aboard for tea.
       *[1] Patience wins more fights than powder.
    }
    [commodore] { $pick ->
        [0] The sum comes out as expected.
       *[1] Do check my arithmetic.
    }
   *[admiral] { $pick ->
        [0] Study this one. Then come back.
       *[1] You will be harder to beat next time.
    }
}
# On losing.
remark_losing = { $rank ->
    [cadet] { $pick ->
        [0] That was fun. Can we go again?
       *[1] Well played! I shall take notes next time.
    }
    [lieutenant] { $pick ->
        [0] The book said nothing about you.
       *[1] Back to swabbing decks for me.
    }
    [captain] { $pick ->
        [0] Fairly fought. You have the makings.
       *[1] Take my sword, and mind the edge.
    }
    [commodore] { $pick ->
        [0] I must go over my figures.
       *[1] A rounding error. A splendid one.
    }
   *[admiral] { $pick ->
        [0] The fleet is in good hands.
       *[1] Few have done that. I salute you.
    }
}
remark_in_log = The { rank }: "{ $words }"
