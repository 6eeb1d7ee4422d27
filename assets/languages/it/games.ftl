games_heading = Le tue partite
games_all = Tutte ({ $count })
games_none = Non hai partite in sospeso. Se ne lasci una per un’altra, ti aspetta qui.

games_against = vs { $name }
games_lobby = { $host ->
    [yes] Il tuo invito
   *[no] Invito
}
games_network = Partita in rete
games_one_screen = Su questo schermo
games_turn = turno { $number }
games_in_play = in corso
games_resume = Riprendi la partita { $number }, { $title }
games_discard = Scarta la partita { $number }, { $title }

games_turn_of = Tocca a { $name }
games_deploy = Schiera
games_your_turn = Tocca a te
games_their_turn = Turno nemico
games_away = È assente
games_admit = Vuole unirsi
games_rematch = Rivincita?
games_result = { $won ->
    [yes] Hai vinto
   *[no] Hai perso
}
games_over = Finita
games_arrival = In attesa
games_not_connected = Non connessa

games_discard_title = Scartare questa partita?
games_discard_yes = Scartala
games_cost_deployment = La battaglia non è iniziata, quindi nessuno vince né perde.
games_cost_voyage = { $sailed ->
    [yes] Il viaggio risulta perso a questa tappa.
   *[no] La nave non ha lasciato il porto, quindi non perdi nulla.
}
games_cost_puzzle = Perdi i segni che hai fatto. Se ricominci l’enigma, tempo e aiuti contano ancora.
games_cost_battle = Resta nella cronologia come abbandonata: né vinta né persa.
games_cost_hunt = È il tentativo che conta per quel giorno: rinunciare interrompe la tua serie.
games_cost_network = { $fighting ->
    [yes] È una resa, e l’altra persona viene avvisata.
   *[no] Lasci la partita per sempre, e l’altra persona viene avvisata.
}

games_nothing_to_pause = Non c’è nessuna partita da mettere da parte.
games_discarded = Partita scartata.
games_given_up = Hai rinunciato alla caccia. Un altro tentativo per quel giorno vale come pratica.
games_muted = { $muted ->
    [yes] In questa partita i messaggi dell’altra parte sono nascosti. "mute off" li mostra di nuovo.
   *[no] I messaggi dell’altra parte sono di nuovo visibili.
}

games_no_such_game = { $games ->
    [0] la partita in sospeso { $number } non esiste: non ne hai nessuna
   *[other] la partita in sospeso { $number } non esiste: "games" elenca le tue, fino alla numero { $games }
}
games_elsewhere = quella partita è aperta in un’altra copia del programma, o è finita lì
games_which_friend = ci sono più partite in rete in attesa: scegli quale con "resume"
