manual_no_return_fire = Nessuno risponde al fuoco.
manual_opener = { $who ->
    [you] Il primo tiro è tuo.
    [enemy] Il primo tiro è del nemico.
   *[named] Il primo tiro è di { $name }.
}
manual_host_opens = { $opener ->
    [first] Il primo tiro è dell’host.
    [second] Il primo tiro è di chi si unisce.
   *[toss] Il primo tiro si decide a testa o croce.
}
manual_land = Sulle isole non si schiera né si spara.
manual_rings = I passi si contano lungo righe e colonne, anche sulle isole. L’acqua più vicina è segnata come vuota, e l’anello di caselle a quella distanza resta finché non fai centro in una di esse.
manual_lie = Le navi stanno in orizzontale o in verticale.
manual_cells = { LETTERS() ->
    [columns] Una casella si indica con la lettera della colonna e il numero della riga: B3 è la terza della seconda colonna.
   *[rows] Una casella si indica con la lettera della riga e il numero della colonna: B4 è la quarta della seconda riga.
}
manual_heading = { $topic }:
manual_usage = Uso: { $syntax }
manual_init = { LETTERS() ->
    [columns] SIZE va da 6 a 15, oppure dà colonne e righe, come in 10x14. La prima parola di ogni gruppo è quella predefinita.
   *[rows] SIZE va da 6 a 15, oppure dà righe e colonne, come in 10x14. La prima parola di ogni gruppo è quella predefinita.
}
manual_own_fleet = A tua scelta: fino a 20 navi, lunghe da 1 a 5 caselle.
manual_fixed_salvo = Un numero fisso di tiri a turno, da 2 a 9, a prescindere dalle navi a galla.
manual_example = Per esempio: { $example }
manual_aliases = Anche: { $words }
manual_starting = Avviare una partita
manual_progress = La campagna e la caccia del giorno
manual_voyage = Il viaggio
manual_puzzles = Solitario navale
manual_people = Persone
manual_network = In rete
manual_deploying = Schierare
manual_fighting = In battaglia
manual_weapons = Armi, con l’arsenale
manual_coaching = L’istruttore
manual_records = Archivio
manual_other = Altro

manual_opponents = Avversari, con i tiri che servono in media a ciascuno per affondare la flotta classica:
manual_players = Giocatori:
manual_rule_set = { $name }: { $rules }
manual_rule_sets = Le tue varianti:
manual_no_rule_set = Non hai ancora varianti tue: "rules save NAME" salva quella di questa partita.
manual_presets = Varianti predefinite:
manual_pattern = { $name }  (per { $rules })  { $layout }
manual_patterns = Schemi:
manual_no_pattern = Ancora nessuno schema salvato: "pattern save NAME" salva il tuo schieramento.
manual_setting = { $about } ({ $allowed })
manual_relay = Aiuta due computer a trovarsi (default, off o un indirizzo)
