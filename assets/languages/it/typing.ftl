typing_no_size = alle regole serve una dimensione da 6 a 15, come in "10 classic"
typing_bad_size = { LETTERS() ->
    [columns] { $input } non è una dimensione valida: scegli da 6 a 15, oppure colonne e righe come in 10x14
   *[rows] { $input } non è una dimensione valida: scegli da 6 a 15, oppure righe e colonne come in 10x14
}
typing_unknown_rule = { $input } non è una regola: scegli tra { $words }
typing_conflict = { $one } e { $other } non possono valere insieme: scegline una
typing_no_ships = la flotta non ha navi: indicane le lunghezze, come in fleet/4-3-2-1
typing_too_many_ships = una flotta ha al massimo { $most } navi, non { $ships }
typing_bad_length = { $input } non è la lunghezza di una nave: ognuna va da 1 a { $most }, come in fleet/4-3-2-1
typing_crowded = non c’è posto per { $ships ->
    [one] { $ships } nave
   *[other] { $ships } navi
} di { $cells } caselle in tutto su una griglia { $islands ->
    [yes] { $apart ->
        [yes] { $size } con isole e navi separate
       *[no] { $size } con isole
    }
   *[no] { $apart ->
        [yes] { $size } con navi separate
       *[no] { $size }
    }
}
typing_crowded_remedy = togli qualche nave, o scegli una griglia più grande
typing_too_small = alla flotta { option_word } serve una griglia di almeno { $least } × { $least }, o con altrettante caselle, non { $size }
typing_too_large = la flotta originale è per griglie fino a 10 × 10, non { $size }: scegli classic, russian o una tua
typing_bad_volley = { $input } non è la dimensione di una salva: indica da 2 a 9 tiri, come in salvo/3
typing_unreadable_ship = { $input } non è una nave: scrivi la prima casella, h o v, e la lunghezza, come in a1h5
typing_extra_ship = { $input } non è tra le navi che restano a questa flotta: la flotta è { $ships }
typing_long_name = { $input } supera { $most } caratteri: accorcialo
typing_not_a_name = { $input } non è un nome: usa da 1 a { $most } caratteri visibili
typing_not_a_tag = { $input } non è un’etichetta: usa solo lettere e cifre
typing_use_as_in = usa "{ $syntax }", come in "{ $example }"
typing_use = usa "{ $syntax }"
typing_part = { $part ->
    [action] l’azione
    [cell] la casella
    [file] il nome del file
    [line] la riga o la colonna
    [mark] il segno (ship, water o off)
    [name] il nome
    [number] il numero
    [orientation] l’orientamento
    [ship] il nome della nave
    [store] la risorsa
    [text] il testo
   *[value] il valore
}
typing_long_line = la riga supera { $most } caratteri: accorciala
typing_near_command = { $input } non è un comando: intendevi "{ $name }"?
typing_not_a_command = { $input } non è un comando: "help" li elenca
typing_init_or_shot = "i { $number }" può essere una nuova partita o un tiro: scrivi "init { $number }" o "shoot i{ $number }"
typing_missing = manca { typing_part }
typing_twice = { typing_part } compare due volte
typing_unexpected = { $input } qui non ci va
typing_not_a_number = { $input } non è un numero da 1 in su
typing_not_a_cell = { LETTERS() ->
    [columns] { $input } non è una casella: scrivi una colonna e una riga, come in b4; { $range }
   *[rows] { $input } non è una casella: scrivi una riga e una colonna, come in b4; { $range }
}
typing_not_latin = la lettera in { $input } non è latina: cambia il layout della tastiera e riscrivi la casella
typing_off_grid = { $input } è fuori dalla griglia
typing_not_a_ship = { $input } non è una nave: questa flotta ha { $ships }
typing_not_an_orientation = { $input } non è un orientamento: usa h o v
typing_not_a_heading = { $input } non è una direzione: usa n, e, s o w
typing_two_headings = da un angolo un siluro può andare in due direzioni: scrivi "{ $one }" o "{ $other }"
typing_wrong_ends = { $length ->
    [one] { $one } e { $other } non possono essere le estremità { ship.of }: misura { $length } casella, in orizzontale o in verticale
   *[other] { $one } e { $other } non possono essere le estremità { ship.of }: misura { $length } caselle, in orizzontale o in verticale
}
typing_not_an_opponent = { $input } non è un avversario: scegli tra { $words }, o sfida una persona con "versus NAME"
typing_not_a_setting = { $input } non è un’impostazione: scegli tra { $words }
typing_bad_value = { $setting } non può essere { $input }: scegli { $allowed }
typing_not_a_relay = { $input } non è un relay: scegli default, off o un indirizzo come https://relay.example.org
typing_not_a_date = { $input } non è una data: scrivi anno, mese e giorno, come in 2026-12-01
typing_not_a_port = { $input } non è una porta: scegli da 1 a 65535
typing_long_chat = un messaggio ha al massimo { $most } caratteri: accorcialo
typing_unconfirmed = così si cancellerebbero tutte le partite concluse: per farlo, scrivi "history clear confirm"
