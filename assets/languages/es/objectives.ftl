objective_mission = Misión { $number }, { $title }
objective_untitled_mission = Misión { $number }
objective_hunt = { $counts ->
    [yes] Cacería del { $date }
   *[no] Cacería del { $date }, práctica
}
objective_target = { $ship ->
    [all] toda la flota enemiga
   *[other] { ship.the } enemig{ ship.ending }
}
objective_within = Hunde { objective_target } en { turn_count } como máximo.
objective_outlast = Resiste a flote { turn_count } del enemigo, o hunde { objective_target }.
objective_escort = { $own ->
    [aircraft_carrier] Hunde { objective_target } y mantén a flote tu portaaviones.
    [battleship] Hunde { objective_target } y mantén a flote tu acorazado.
    [cruiser] Hunde { objective_target } y mantén a flote tu crucero.
    [destroyer] Hunde { objective_target } y mantén a flote tu destructor.
    [submarine] Hunde { objective_target } y mantén a flote tu submarino.
   *[patrol_boat] Hunde { objective_target } y mantén a flote tu lancha.
}
objective_fewest_shots = Hunde { objective_target } con el mínimo de disparos.
objective_flagship = Hunde el buque insignia enemigo, su { ship }.
objective_first = Hunde { objective_target } antes de que hunda la tuya.
objective_no_return_fire = El enemigo no dispara.
objective_blind = Un fallo solo dice que su casilla está vacía.
objective_enemy_opens = El enemigo dispara primero.
objective_one_weapon = { weapon.title } cuesta { $price } de carga. Empiezas con { $charge }, y cada fallo normal te da 1.
objective_enemy_armed = El enemigo también tiene armas.
objective_all_weapons = Cada barco lleva un arma. Empiezas con { $own } de carga, y el enemigo con { $enemy }.
objective_doctrine = Doctrina enemiga: { $sentence }
objective_enemy_fleet = El enemigo esconde { $enemy }.
objective_same_fleets = Cada bando esconde { $ships }.
objective_fleets = Tienes { $own }. El enemigo tiene { $enemy }.
objective_turns_left = { $turns ->
    [one] Queda { turn_count }
   *[other] Quedan { turn_count }
}
objective_turns_to_outlast = { turn_count } por resistir
objective_goal_win = ganar la misión
objective_goal_turns = ganar en { turn_count } o menos
objective_goal_afloat = { $ships ->
    [one] conservar { $ships } barco
   *[other] conservar { $ships } barcos
}
objective_goal_keep = conservar tu { ship }
objective_goal_hits = { $hits ->
    [one] { $hits } impacto de { weapon }
   *[other] { $hits } impactos de { weapon }
}
objective_goal_skill = destreza { $skill } o más, sin pistas
objective_assisted = con ayuda
objective_no_rival = Nadie te dispara
objective_rival = vs. { rank }
objective_stars_in_all = { $all ->
    [one] { $stars } de { $all } estrella
   *[other] { $stars } de { $all } estrellas
}
objective_campaign = La campaña: { $stars }. «mission N» empieza una misión.
objective_chapter = { $chapter }:
objective_standing = { $stars ->
    [0] { $locked ->
        [yes] bloqueada
       *[no] disponible
    }
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
objective_briefing = Órdenes de la misión { $number }, { $title }.
objective_goals = Una estrella por objetivo: { $goals }.
objective_lost = Perdiste la misión { $number }.
objective_try_again = «rematch» la reintenta, contra una flota nueva.
objective_goal_with_figure = { $goal } ({ $figure })
objective_next = La próxima es { $title }: «mission { $number }».
objective_won = { $stars ->
    [one] Ganaste la misión { $number }, con { $stars } estrella.
   *[other] Ganaste la misión { $number }, con { $stars } estrellas.
}

objective_campaign_won = ¡Ganaste la campaña!
objective_see_ending = Ver el final
objective_admiral_says = La Almirante: «{ $words }»
objective_farewell = Cuarenta años en el mar, y nadie había roto mi bloqueo. Tú lo hiciste pensando. Estas aguas ya no tienen nada que enseñarte: toma un buque insignia y navega más allá del borde del mapa.
objective_voyage_offer = Tu próxima meta es la travesía: nueve cacerías por tres mares nuevos, donde cada fallo cuesta casco.
objective_voyage_command = Zarpa con «voyage».
