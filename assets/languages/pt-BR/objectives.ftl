objective_mission = Missão { $number }, { $title }
objective_untitled_mission = Missão { $number }
objective_hunt = { $counts ->
    [yes] Caçada de { $date }
   *[no] Caçada de { $date }, treino
}
objective_target = { $ship ->
    [all] toda a frota inimiga
   *[other] o { ship } inimigo
}
objective_within = Afunde { objective_target } em até { turn_count }.
objective_outlast = Resista a { turn_count } ou afunde { objective_target }.
objective_escort = Afunde { objective_target } sem perder seu { $own ->
    [aircraft_carrier] porta-aviões
    [battleship] encouraçado
    [cruiser] cruzador
    [destroyer] destróier
    [submarine] submarino
   *[patrol_boat] barco-patrulha
}.
objective_fewest_shots = Afunde { objective_target } com o mínimo de tiros.
objective_flagship = Afunde a capitânia inimiga, o { ship }.
objective_first = Afunde { objective_target } antes de perder a sua.
objective_no_return_fire = O inimigo não revida.
objective_blind = Um tiro na água só diz que a casa está vazia.
objective_enemy_opens = O inimigo atira primeiro.
objective_one_weapon = O { weapon } custa { $price } de carga. Você começa com { $charge }, e cada tiro comum na água rende 1.
objective_enemy_armed = O inimigo também tem armas.
objective_all_weapons = Cada navio leva uma arma. Você começa com { $own } de carga, e o inimigo, com { $enemy }.
objective_doctrine = Doutrina inimiga: { $sentence }
objective_enemy_fleet = O inimigo esconde { $enemy }.
objective_same_fleets = Cada lado esconde { $ships }.
objective_fleets = Você tem { $own }. O inimigo tem { $enemy }.
objective_turns_left = { $turns ->
    [0] { turn_count } restantes
    [one] { turn_count } restante
   *[other] { turn_count } restantes
}
objective_turns_to_outlast = Aguente { turn_count }
objective_goal_win = vença a missão
objective_goal_turns = vença em até { turn_count }
objective_goal_afloat = mantenha { n_ships } à tona
objective_goal_keep = mantenha seu { ship } à tona
objective_goal_hits = faça { n_hits } de { weapon }
objective_goal_skill = perícia { $skill } ou mais, sem dicas
objective_assisted = com ajuda
objective_no_rival = Sem revide
objective_rival = vs. { rank }
objective_stars_in_all = { $all ->
    [one] { $stars } de { $all } estrela
   *[other] { $stars } de { $all } estrelas
}
objective_campaign = A campanha: { $stars }. “mission N” inicia uma missão.
objective_chapter = { $chapter }:
objective_standing = { $stars ->
    [0] { $locked ->
        [yes] bloqueada
       *[no] liberada
    }
    [one] { $stars } estrela
   *[other] { $stars } estrelas
}
objective_briefing = Instruções da missão { $number }, { $title }.
objective_goals = Uma estrela por meta: { $goals }.
objective_lost = A missão { $number } fracassou.
objective_try_again = “rematch” tenta de novo, contra outra frota.
objective_goal_with_figure = { $goal } ({ $figure })
objective_next = A próxima é { $title }: “mission { $number }”.
objective_won = Missão { $number } cumprida, com { n_stars }.

objective_campaign_won = Você venceu a campanha!
objective_see_ending = Ver o final
objective_admiral_says = A Almirante: “{ $words }”
objective_farewell = Quarenta anos de mar, e ninguém tinha furado meu bloqueio. Você furou usando a cabeça. Estas águas não têm mais nada a lhe ensinar: assuma uma capitânia e navegue para além do mapa.
objective_voyage_offer = Seu próximo objetivo é a viagem: nove caçadas em três novos mares, onde cada erro custa casco.
objective_voyage_command = “voyage” levanta âncora.
