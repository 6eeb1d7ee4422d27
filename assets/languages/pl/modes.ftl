mode_you = Ty

mode_waiting = Czekaj
mode_fleet_ready = Flota gotowa
mode_deploy = Rozstaw flotę
mode_your_turn = Twoja tura
mode_rival_turn = Strzela { $name }
mode_victory = Wygrana
mode_defeat = Porażka

mode_remark = „{ $words }”
mode_fires_first = { $who ->
    [you] Ty zaczynasz.
   *[other] Zaczyna { $name }.
}
mode_surrender = Bitwa się skończy i będzie liczona jako porażka.
mode_ended = { $won ->
    [yes] Wygrana
   *[no] Porażka
}
mode_hunt_ended = { $won ->
    [yes] Flota na dnie
   *[no] Rezygnacja
}
mode_ended_against = { $won ->
    [yes] z { rival.instrumental }
   *[no] w bitwie z { rival.instrumental }
}

mode_assisted = Z pomocą: bez rekordu.
mode_next_opponent = Teraz { rank.nominative }

mode_shared_deploys = { $name } rozstawia
mode_shared_turn = Strzela { $name }
mode_shared_wins = Wygrywa { $name }
mode_shared_look_away = { $name }, nie patrz.
mode_shared_extra_shot = Dzięki forom masz jeszcze jeden strzał.
mode_shared_begin = Flota gotowa
mode_shared_surrender = Poddaje się { $name }, więc wygra { $other }.
mode_shared_result = Wygrywa { $name }

mode_network_begin = Flota gotowa
mode_network_reconnecting = Łączenie
mode_network_no_hints = Bez porad
mode_network_unread = Czat ({ $lines })
mode_network_offered = Proponujesz rewanż graczowi { $name }.
mode_network_offers = { $name } proponuje rewanż.
mode_network_closed = Gra z graczem { $name } jest zamknięta.
mode_network_away = { $name } jest poza grą.
mode_network_away_on_your_turn = Twoja tura. { $name } jest poza grą i odpowie po powrocie.
mode_network_away_with_your_move = Ruch wykonany. { $name } jest poza grą i odpowie po powrocie.
mode_network_away_on_their_turn = { $name } jest poza grą. Bitwa poczeka, a ty możesz stoczyć inną.
mode_network_deploying = { $name } jeszcze rozstawia flotę.
mode_network_aiming = { $name } celuje.

mode_mission_again = Jeszcze raz
mode_mission_surrender = Misja będzie przegrana. Możesz od razu spróbować ponownie.

mode_hunt_shots = { n_shots }, norma { $par }
mode_hunt_note = { $counts ->
    [no] To podejście jest ćwiczeniem.
   *[yes] { $assisted ->
        [yes] To podejście liczy się jako gra z pomocą.
       *[no] To podejście się liczy. Porada lub szanse dodadzą dopisek „z pomocą”.
    }
}
mode_hunt_surrender = { $counts ->
    [yes] To podejście liczy się za ten dzień, a rezygnacja przerwie twoją serię.
   *[no] Obława się skończy i zobaczysz flotę.
}

mode_practice_headline = Ćwiczenie: { $headline }
mode_practice_note = Ćwiczenie się nie liczy.
mode_practice_surrender = Ćwiczenie się skończy i zobaczysz flotę.
mode_practice_result = Ćwiczenie się nie liczy
