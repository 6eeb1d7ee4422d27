puzzle_hint_line = { $name }. { $reason }

puzzle_step_full = { $total ->
    [0] Una linea vuota
   *[other] Una linea completa
}
puzzle_step_full_why = { $total ->
    [0] La { puzzle_line } ha totale 0, quindi è tutta acqua.
    [one] La { puzzle_line } ha già la sua unica casella nave, quindi il resto è acqua.
   *[other] La { puzzle_line } ha già le sue { $total } caselle nave, quindi il resto è acqua.
}

puzzle_step_needs_all = Caselle contate
puzzle_step_needs_all_why = { $needs ->
    [one] Alla { puzzle_line } manca una casella nave e l’unica libera è { $cells }, che quindi è nave.
   *[other] Alla { puzzle_line } mancano { $needs } caselle nave e le libere sono proprio { $needs }: { $cells } sono quindi nave.
}

puzzle_given_part = { $given ->
    [W] acqua
    [S] un’intera nave di una casella
    [T] l’estremità superiore di una nave
    [B] l’estremità inferiore di una nave
    [L] l’estremità sinistra di una nave
    [R] l’estremità destra di una nave
    [C] la parte centrale di una nave
   *[V] una parte di una nave
}
puzzle_step_goes_on = Un’estremità prosegue
puzzle_step_goes_on_why = L’indizio in { $cell } è { puzzle_given_part }, che quindi prosegue in { $cells }.
puzzle_step_given_water = Acqua attorno a un indizio
puzzle_step_given_water_why = L’indizio in { $cell } è { puzzle_given_part }, e le navi non si toccano mai, quindi { puzzle_are_water }.
puzzle_are_water = { $count ->
    [one] { $cells } è acqua
   *[other] { $cells } sono acqua
}

puzzle_step_corners = Angoli sgombri
puzzle_step_corners_why = Niente tocca la nave in { $piece }, neanche in diagonale, quindi { puzzle_are_water }.

puzzle_step_middle = Prosegue dai due lati
puzzle_step_middle_blocked = { $way ->
    [horizontal] L’indizio in { $cell } è la parte centrale di una nave che non ha spazio in verticale, quindi è orizzontale e passa per { $cells }.
   *[vertical] L’indizio in { $cell } è la parte centrale di una nave che non ha spazio in orizzontale, quindi è verticale e passa per { $cells }.
}
puzzle_step_middle_joined = L’indizio in { $cell } è la parte centrale di una nave e ha una casella nave da un lato, quindi è nave anche { $cells }, dall’altro.

puzzle_step_ends = Lunghezza massima
puzzle_step_ends_why = La nave in { $piece } misura { $length }, come la più lunga della flotta, quindi finisce lì e { puzzle_are_water }.

puzzle_step_only_place = Un solo posto
puzzle_step_only_place_why = { $ships ->
    [one] La nave più lunga rimasta, da { $length }, entra in un solo posto, quindi in { $cells } c’è una nave.
   *[other] Le { $ships } navi più lunghe rimaste, da { $length }, entrano in soli { $ships } posti, quindi in { $cells } va il segno di nave.
}

puzzle_step_cannot_grow = Non può allungarsi
puzzle_step_too_long_why = La nave più lunga rimasta è da { $longest }, e una casella nave in { $cells } renderebbe ancora più lungo il pezzo in { $piece }.
puzzle_step_cannot_grow_why = Con questi totali e questi segni, nessuna delle navi rimaste può coprire sia il pezzo in { $piece } sia { $cells }.

puzzle_step_no_room = Troppo poco spazio
puzzle_step_gap_why = La nave più corta rimasta è da { $shortest } e ha bisogno di più spazio, quindi { puzzle_are_water }.
puzzle_step_no_room_why = Non restano navi di una casella, e una più lunga in { $cell } non avrebbe spazio o supererebbe il totale della riga { $row } o della colonna { $column }, quindi è acqua.

puzzle_step_must_grow = Deve allungarsi
puzzle_step_must_grow_why = { $is_outgrown ->
    [yes] Non restano navi da { $length }, quindi il pezzo in { $piece } deve allungarsi, e ogni nave che entra lì copre { $cells }.
   *[no] Il pezzo in { $piece } non può finire così, e ogni nave che entra lì copre { $cells }.
}

puzzle_step_shared = Caselle in comune
puzzle_step_shared_why = { $ships ->
    [one] Ovunque stia, la nave da { $length } copre { $cells }, dove quindi c’è una nave.
   *[other] Le { $ships } navi da { $length } rimaste hanno troppo pochi posti se non coprono { $cells }, dove quindi va il segno di nave.
}

puzzle_step_ruled_out = Sempre d’intralcio
puzzle_step_ruled_out_why = { $ships ->
    [one] Ovunque stia, la nave da { $length } tocca { $cells }, dove quindi c’è acqua.
   *[other] Una casella nave in { $cells } lascerebbe troppo pochi posti alle { $ships } navi da { $length } rimaste, quindi lì c’è acqua.
}

puzzle_step_wrong = Un segno sbagliato
puzzle_step_wrong_why = { $mark ->
    [ship] In { $cell } non c’è una nave: togli quel segno prima di continuare.
   *[water] In { $cell } non c’è acqua: togli quel segno prima di continuare.
}

puzzle_what_if = Un’ipotesi
puzzle_what_if_why = { $mark ->
    [ship] L’acqua in { $cell } porterebbe a una contraddizione, quindi lì c’è una nave.
   *[water] Una nave in { $cell } porterebbe a una contraddizione, quindi lì c’è acqua.
}
puzzle_what_if_too_long = Lo dimostra l’esame di tutti i casi possibili, troppo lungo da seguire passo per passo.
puzzle_suppose = { $mark ->
    [ship] Supponi che { $cell } sia nave.
   *[water] Supponi che { $cell } sia acqua.
}
puzzle_hence = { $mark ->
    [ship] Quindi { $cell } non può essere acqua: è nave.
   *[water] Quindi { $cell } non può essere nave: è acqua.
}
puzzle_fault_over = Ma ora la { puzzle_line } ha più caselle nave del suo totale.
puzzle_fault_short = Ma ora alla { puzzle_line } restano troppo poche caselle per arrivare al totale.
puzzle_fault_touching = Ma ora la nave in { $cell } ne tocca un’altra in diagonale.
puzzle_fault_middle = Ma ora la parte centrale in { $cell } non può avere una casella nave da entrambi i lati.
puzzle_fault_too_many = Ma ora ci sono più navi da { $length } di quante ne abbia la flotta.
puzzle_fault_no_place = { $places ->
    [0] Ma ora resta da trovare una nave da { $length }, e segni e totali non le lasciano posto.
    [one] Ma ora le navi da { $length } ancora da trovare hanno un solo posto in tutto.
   *[other] Ma ora le navi da { $length } ancora da trovare hanno solo { $places } posti: troppo pochi.
}
puzzle_fault_stranded = Ma ora nessuna delle navi rimaste può coprire il pezzo in { $cell }.
