objective_mission = Missione { $number }, { $title }
objective_untitled_mission = Missione { $number }
objective_hunt = { $counts ->
    [yes] Caccia { $date }
   *[no] Caccia { $date }, pratica
}
objective_target = { $ship ->
    [all] tutta la flotta nemica
   *[other] { ship.the } nemic{ ship.ending }
}
objective_within = Affonda { objective_target } entro { turn_count }.
objective_outlast = Resta a galla per { turn_count } del nemico, o affonda { objective_target }.
objective_escort = { $own ->
    [aircraft_carrier] Affonda { objective_target } e tieni a galla la tua portaerei.
    [battleship] Affonda { objective_target } e tieni a galla la tua corazzata.
    [cruiser] Affonda { objective_target } e tieni a galla il tuo incrociatore.
    [destroyer] Affonda { objective_target } e tieni a galla la tua torpediniera.
    [submarine] Affonda { objective_target } e tieni a galla il tuo sommergibile.
   *[patrol_boat] Affonda { objective_target } e tieni a galla la tua motovedetta.
}
objective_fewest_shots = Affonda { objective_target } con meno tiri possibile.
objective_flagship = Affonda l’ammiraglia nemica, { ship.the }.
objective_first = Affonda { objective_target } prima di perdere { $ship ->
    [all] la tua
   *[other] la tua flotta
}.
objective_no_return_fire = Il nemico non risponde al fuoco.
objective_blind = Un tiro in acqua dice solo che la casella è vuota.
objective_enemy_opens = Il primo tiro è del nemico.
objective_one_weapon = { weapon.title } costa { $price } di carica. Parti con { $charge }, e ogni tiro normale in acqua ne dà 1.
objective_enemy_armed = Anche il nemico ha delle armi.
objective_all_weapons = Ogni nave porta un’arma. Parti con { $own } di carica, e il nemico con { $enemy }.
objective_doctrine = Dottrina nemica: { $sentence }
objective_enemy_fleet = Il nemico nasconde { $enemy }.
objective_same_fleets = Ognuno nasconde { $ships }.
objective_fleets = Hai { $own }. Il nemico ha { $enemy }.
objective_turns_left = Ancora { turn_count }
objective_turns_to_outlast = Resisti per { turn_count }
objective_goal_win = vinci la missione
objective_goal_turns = vinci entro { turn_count }
objective_goal_afloat = { $ships ->
    [one] tieni a galla { $ships } nave
   *[other] tieni a galla { $ships } navi
}
objective_goal_keep = tieni a galla { ship.the }
objective_goal_hits = { $hits ->
    [one] fai { $hits } centro con { weapon.the }
   *[other] fai { $hits } centri con { weapon.the }
}
objective_goal_skill = abilità { $skill } o più, senza aiuti
objective_assisted = con aiuti
objective_no_rival = Nessuno ti spara
objective_rival = vs { rank }
objective_stars_in_all = { $stars ->
    [one] { $stars } stella su { $all }
   *[other] { $stars } stelle su { $all }
}
objective_campaign = La campagna: { $stars }. "mission N" avvia una missione.
objective_chapter = { $chapter }:
objective_standing = { $stars ->
    [0] { $locked ->
        [yes] bloccata
       *[no] disponibile
    }
    [one] { $stars } stella
   *[other] { $stars } stelle
}
objective_briefing = Ordini per la missione { $number }, { $title }.
objective_goals = Una stella per obiettivo: { $goals }.
objective_lost = Hai perso la missione { $number }.
objective_try_again = Riprova con "rematch", contro una nuova flotta.
objective_goal_with_figure = { $goal } ({ $figure })
objective_next = La prossima è { $title }: "mission { $number }".
objective_won = { $stars ->
    [one] Hai vinto la missione { $number }, con { $stars } stella.
   *[other] Hai vinto la missione { $number }, con { $stars } stelle.
}

objective_campaign_won = Hai vinto la campagna!
objective_see_ending = Guarda il finale
objective_admiral_says = L’Ammiraglio: «{ $words }»
objective_farewell = Quarant’anni di mare, e nessuno aveva mai forzato il mio blocco. Tu l’hai fatto ragionando. Queste acque non hanno più nulla da insegnarti: prendi un’ammiraglia e naviga oltre il margine della carta.
objective_voyage_offer = La tua prossima meta è il viaggio: nove cacce in tre nuovi mari, dove ogni tiro in acqua costa scafo.
objective_voyage_command = Salpa con "voyage".
