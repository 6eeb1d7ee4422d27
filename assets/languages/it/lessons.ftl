lesson_no_mistake = L’istruttore non ha trovato errori nelle tue ultime partite.
lesson_mistake = { $mistake ->
    [left-wounded] non finire una nave colpita
    [beside-line] sparare a lato di una fila di centri
    [nothing-fits] sparare dove non entra nulla
    [wrong-side] provare il lato improbabile di un centro
    [left-contact] ignorare un contatto sonar
    [chased-wreck] sparare attorno a una nave affondata
    [left-ring] sparare fuori dagli anelli
    [missed-crossing] ignorare un incrocio di anelli
    [wrong-part-of-ring] provare un tratto improbabile di anello
    [next-to-miss] cercare accanto a un tiro in acqua
    [cramped] cercare dove c’è poco spazio
    [on-the-edge] cercare troppo presto sul bordo
   *[unlikely] ignorare una casella ben più probabile
}
lesson_cure = { $mistake ->
    [left-wounded] Dopo un centro, spara lì accanto finché la nave non affonda.
    [beside-line] Due centri in fila mostrano com’è messa la nave: spara a un capo della linea.
    [nothing-fits] Prima di sparare in un varco, controlla che ci entri una nave ancora a galla.
    [wrong-side] Dopo un centro, prova prima il lato con più spazio per una nave.
    [left-contact] In un contatto c’è di sicuro una nave: cerca prima lì.
    [chased-wreck] Conta la lunghezza della nave affondata a ritroso dall’ultimo centro: su quei centri non serve insistere.
    [left-ring] Su un anello c’è di sicuro una nave: cerca prima lì.
    [missed-crossing] Una sola nave può spiegare due anelli: prova dove si incrociano.
    [wrong-part-of-ring] Una nave su un anello si allunga verso l’esterno: prova dove ha più spazio.
    [next-to-miss] Un tiro in acqua rende improbabili anche le caselle vicine. Distanzia i tiri.
    [cramped] Accanto a un relitto o a una costa entrano poche navi. Cerca prima in mare aperto.
    [on-the-edge] Sul bordo una nave può stare in meno modi. Cerca prima in mare aperto.
   *[unlikely] Spara dove le navi ancora a galla possono stare in più modi.
}
lesson_title = { $times ->
    [1] { lesson_mistake }, una volta
   *[other] { lesson_mistake }, { $times } volte
}
lesson_cost = In media è costato { per_cent_points } di probabilità di colpire.
lesson_rate = { $unit ->
    [hits] Finora { $rate } tiri così ogni 10 centri. Con altre partite si vedrà la tendenza.
   *[shots] Finora { $rate } volte ogni 10 tiri. Con altre partite si vedrà la tendenza.
}
lesson_trend = { $trend ->
    [better] { $unit ->
        [hits] Va meglio: { $now } tiri così ogni 10 centri nelle ultime { $games } partite (prima { $then }).
       *[shots] Va meglio: { $now } volte ogni 10 tiri nelle ultime { $games } partite (prima { $then }).
    }
    [worse] { $unit ->
        [hits] Va peggio: { $now } tiri così ogni 10 centri nelle ultime { $games } partite (prima { $then }).
       *[shots] Va peggio: { $now } volte ogni 10 tiri nelle ultime { $games } partite (prima { $then }).
    }
   *[same] { $unit ->
        [hits] Stabile: { $now } tiri così ogni 10 centri nelle ultime { $games } partite (prima { $then }).
       *[shots] Stabile: { $now } volte ogni 10 tiri nelle ultime { $games } partite (prima { $then }).
    }
}
lesson_never_touch = Le tue navi non si toccano mai.
lesson_seldom_touch = Le tue navi si toccano di rado.
lesson_seldom_side_by_side = Le tue navi si toccano di rado, se non in diagonale.
lesson_huddle = Tieni le navi vicine tra loro.
lesson_edges = Ti piacciono i bordi.
lesson_middle = Eviti i bordi.
lesson_lying = { $way ->
    [horizontal] Metti le navi per lo più in orizzontale.
   *[vertical] Metti le navi per lo più in verticale.
}
lesson_region = { $ninth ->
    [0] Preferisci la zona in alto a sinistra.
    [1] Preferisci la parte alta della griglia.
    [2] Preferisci la zona in alto a destra.
    [3] Preferisci la parte sinistra della griglia.
    [4] Preferisci la parte centrale della griglia.
    [5] Preferisci la parte destra della griglia.
    [6] Preferisci la zona in basso a sinistra.
    [7] Preferisci la parte bassa della griglia.
   *[8] Preferisci la zona in basso a destra.
}
lesson_same_places = Usi sempre gli stessi posti.
lesson_no_habit = Nel modo in cui schieri le navi non spicca nessuna abitudine.
lesson_noticed = L’Ammiraglio aveva notato: { $habits }
lesson_hid_on_purpose = L’Ammiraglio ha nascosto la flotta dove di solito cerchi tardi.
lesson_no_games = Concludi una battaglia, una missione o una caccia, e qui appariranno le tue abitudini.
lesson_costliest = La tua abitudine peggiore: { lesson_mistake }.
lesson_how_to_drill = "drill" propone cinque posizioni su cui esercitarti.
lesson_latest = L’errore più recente: { lesson_mistake }.
lesson_search = { $games ->
    [one] Dove cerchi, da 0 (subito) a 9 (alla fine), su { $games } partita:
   *[other] Dove cerchi, da 0 (subito) a 9 (alla fine), su { $games } partite:
}
