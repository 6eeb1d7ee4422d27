mode_you = Tu

mode_waiting = In attesa
mode_fleet_ready = Flotta pronta
mode_deploy = Schiera la flotta
mode_your_turn = Tocca a te
mode_rival_turn = Turno: { $name }
mode_victory = Vittoria
mode_defeat = Sconfitta

mode_remark = «{ $words }»
mode_fires_first = { $who ->
    [you] Il primo tiro è tuo.
   *[other] Primo tiro: { $name }.
}
mode_surrender = La battaglia finisce e conta come sconfitta.
mode_ended = { $won ->
    [yes] Vittoria
   *[no] Sconfitta
}
mode_hunt_ended = { $won ->
    [yes] Flotta affondata
   *[no] Rinuncia
}
mode_ended_against = { $won ->
    [yes] contro { rival }
   *[no] contro { rival }
}

mode_assisted = Con aiuti: niente record.
mode_next_opponent = Sfida { rank.the }

mode_shared_deploys = Schiera { $name }
mode_shared_turn = Tocca a { $name }
mode_shared_wins = Vince { $name }
mode_shared_look_away = Non guardare, { $name }.
mode_shared_extra_shot = Il vantaggio ti dà un tiro in più.
mode_shared_begin = Flotta pronta
mode_shared_surrender = Tocca a { $name }, quindi vincerebbe { $other }.
mode_shared_result = Vince { $name }

mode_network_begin = Flotta pronta
mode_network_reconnecting = Riconnessione
mode_network_no_hints = Senza aiuti
mode_network_unread = Chat ({ $lines })
mode_network_offered = Hai proposto la rivincita a { $name }.
mode_network_offers = { $name } propone la rivincita.
mode_network_closed = La partita con { $name } è chiusa.
mode_network_away = { $name } è assente.
mode_network_away_on_your_turn = Tocca a te. { $name } è assente, e risponderà alla mossa al suo ritorno.
mode_network_away_with_your_move = Mossa fatta. { $name } è assente, e risponderà al suo ritorno.
mode_network_away_on_their_turn = { $name } è assente. La partita resta salvata, e intanto puoi giocarne un’altra.
mode_network_deploying = { $name } sta ancora schierando.
mode_network_aiming = { $name } prende la mira.

mode_mission_again = Riprova
mode_mission_surrender = La missione è persa. Puoi riprovare subito.

mode_hunt_shots = { $shots ->
    [one] { $shots } tiro, par { $par }
   *[other] { $shots } tiri, par { $par }
}
mode_hunt_note = { $counts ->
    [no] Questo tentativo è di pratica.
   *[yes] { $assisted ->
        [yes] Questo tentativo conta, con aiuti.
       *[no] Questo tentativo conta. Se usi Aiuto o Stime, sarà segnato «con aiuti».
    }
}
mode_hunt_surrender = { $counts ->
    [yes] È il tentativo che conta per quel giorno: rinunciare interrompe la tua serie.
   *[no] La caccia finisce e la flotta viene mostrata.
}

mode_practice_headline = Pratica: { $headline }
mode_practice_note = La pratica non conta.
mode_practice_surrender = La pratica finisce e la flotta viene mostrata.
mode_practice_result = La pratica non conta
