objective_mission = Mission { $number }, { $title }
objective_untitled_mission = Mission { $number }
objective_hunt = { $counts ->
    [yes] Jagd vom { $date }
   *[no] Jagd vom { $date }, Übung
}
objective_target = { $ship ->
    [all] die ganze Flotte des Gegners
   *[other] { ship.den } des Gegners
}
objective_within = Versenke { objective_target } in höchstens { turn_count.dative }.
objective_outlast = Überstehe { turn_count } oder versenke { objective_target }.
objective_escort = Versenke { objective_target } und halte { $own ->
    [aircraft_carrier] deinen Flugzeugträger
    [battleship] dein Schlachtschiff
    [cruiser] deinen Kreuzer
    [destroyer] deinen Zerstörer
    [submarine] dein U-Boot
   *[patrol_boat] dein Patrouillenboot
} über Wasser.
objective_fewest_shots = Versenke { objective_target } mit möglichst wenigen Schüssen.
objective_flagship = Versenke das Flaggschiff des Gegners, { ship.den }.
objective_first = Versenke { objective_target }, bevor er dir zuvorkommt.
objective_no_return_fire = Der Gegner schießt nicht zurück.
objective_blind = Ein Fehlschuss verrät nur, dass sein Feld leer ist.
objective_enemy_opens = Der Gegner feuert zuerst.
objective_one_weapon = { weapon.title } kostet { $price } Energie. Du startest mit { $charge }, und jeder normale Fehlschuss bringt 1.
objective_enemy_armed = Auch der Gegner hat Waffen.
objective_all_weapons = Jedes Schiff trägt eine Waffe. Du startest mit { $own } Energie, der Gegner mit { $enemy }.
objective_doctrine = Doktrin des Gegners: { $sentence }
objective_enemy_fleet = Der Gegner versteckt { $enemy }.
objective_same_fleets = Jede Seite versteckt { $ships }.
objective_fleets = Du hast { $own }. Der Gegner hat { $enemy }.
objective_turns_left = Noch { turn_count }
objective_turns_to_outlast = { turn_count } überstehen
objective_goal_win = Mission gewinnen
objective_goal_turns = Sieg in höchstens { turn_count.dative }
objective_goal_afloat = { $ships ->
    [one] { $ships } Schiff behalten
   *[other] { $ships } Schiffe behalten
}
objective_goal_keep = { ship.deinen } behalten
objective_goal_hits = { $hits } Treffer per { weapon }
objective_goal_skill = Können ab { $skill }, ohne Tipps
objective_assisted = mit Hilfe
objective_no_rival = Kein Gegenfeuer
objective_rival = vs. { rank.officer }
objective_stars_in_all = { $all ->
    [one] { $stars } von { $all } Stern
   *[other] { $stars } von { $all } Sternen
}
objective_campaign = Die Kampagne: { $stars }. "mission N" startet eine Mission.
objective_chapter = { $chapter }:
objective_standing = { $stars ->
    [0] { $locked ->
        [yes] gesperrt
       *[no] offen
    }
    [one] { $stars } Stern
   *[other] { $stars } Sterne
}
objective_briefing = Auftrag für Mission { $number }, { $title }.
objective_goals = Je ein Stern: { $goals }.
objective_lost = Mission { $number } ist gescheitert.
objective_try_again = Mit "rematch" versuchst du es noch mal, gegen eine neue Flotte.
objective_goal_with_figure = { $goal } ({ $figure })
objective_next = Es folgt „{ $title }“: "mission { $number }".
objective_won = { $stars ->
    [one] Mission { $number } ist gewonnen, mit { $stars } Stern.
   *[other] Mission { $number } ist gewonnen, mit { $stars } Sternen.
}

objective_campaign_won = Kampagne gewonnen!
objective_see_ending = Zum Finale
objective_admiral_says = Die Admiralin: „{ $words }“
objective_farewell = Vierzig Jahre auf See, und nie hat jemand meine Blockade gebrochen. Du hast es mit Köpfchen geschafft. Hier gibt es für dich nichts mehr zu lernen. Nimm ein Flaggschiff und fahr über den Rand der Karte hinaus.
objective_voyage_offer = Dein nächstes Ziel ist die Reise: neun Jagden auf drei neuen Meeren, und jeder Fehlschuss kostet Rumpf.
objective_voyage_command = Mit "voyage" stichst du in See.
