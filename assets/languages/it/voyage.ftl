voyage_title = Viaggio
voyage_danger = pericolo { $danger }
voyage_hull = Scafo { $hull }
voyage_stop_of = tappa { $stop } di { $stops }
voyage_explained = { $name }: { $sentence }
voyage_stop_kind = { $kind ->
    [dock] Bacino
    [workshop] Officina
   *[depot] Deposito
}
voyage_waters = { $islands ->
    [yes] { $size } con isole, navi da { $lengths }
   *[no] { $size }, navi da { $lengths }
}
voyage_doctrine = Dottrina: { $sentence }
voyage_hazard = Insidia, { $hazard }
voyage_bounty = Bottino, { $stores }
voyage_reward = Premio, { $reward }
voyage_store = { $store ->
    [barrage] Raffica
    [strike] Raid
    [torpedo] Siluro
    [broadside] Bordata
    [sonar] Sonar
   *[count] Conteggio
}
voyage_supply = { voyage_store } × { $count }
voyage_count_about = Conta le caselle nave di una riga o di una colonna.
voyage_repair = Scafo +{ $hull }
voyage_repair_about = Ripara subito fino a { $hull } di scafo.

voyage_begun = La nave { $flagship } salpa con pericolo { $danger }.
voyage_repeat = Hai già solcato questi mari, quindi il viaggio non può valere un record.
voyage_resumed = Di nuovo a bordo della nave { $flagship }: pericolo { $danger }, { $stop }.
voyage_flagship_state = La nave { $flagship } ha { $hull } di scafo su { $most }.
voyage_choose_stop = { $sea }, { $stop }. Scegli con "sail N":
voyage_choose_reward = Scegli un premio con "take N":
voyage_prompt_stop = Scegli la prossima tappa.
voyage_prompt_reward = Scegli un premio.
voyage_leg = Tappa { $stop }, { $sea }:
voyage_leads_to = Porta a { $stops }.
voyage_arrival = { $stop }: { $waters }.
voyage_taken = Hai scelto: { $reward }.
voyage_afloat = A galla: { $ships }.
voyage_hunt_won = { $lost ->
    [0] Hai affondato la flotta senza perdere scafo.
   *[other] Hai affondato la flotta perdendo { $lost } di scafo.
}
voyage_attack_result = { voyage_store }: { $result }.
voyage_bounty_won = Il tuo bottino: { $stores }.
voyage_harbour_won = Il porto ripara fino a { $hull } di scafo.

voyage_news_free = Quel tiro in acqua era gratis.
voyage_news_dearer = Quel tiro in acqua è costato 1 di scafo in più.
voyage_news_repaired = Recuperi fino a { $hull } di scafo.
voyage_news_bearing = Sull’anello di { $cell } c’è una nave a { $ways }.
voyage_quarter = { $way ->
    [n] nord
    [e] est
    [s] sud
   *[w] ovest
}
voyage_news_range = { $range ->
    [0] In { $cell } c’è una nave.
   *[other] La distanza da { $cell } è { $range }.
}
voyage_news_way = { $way ->
    [horizontal] La nave in { $cell } è orizzontale.
   *[vertical] La nave in { $cell } è verticale.
}
voyage_news_skipped = { $hit ->
    [yes] Il proiettile rimbalza in { $cell }: colpito.
   *[no] Il proiettile rimbalza in { $cell }: acqua.
}
voyage_news_granted = Hai una nuova risorsa: { voyage_store }.
voyage_line_name = { $row ->
    [yes] riga { $line }
   *[no] colonna { $line }
}
voyage_total = { $cells ->
    [0] Nella { voyage_line_name } non restano caselle nave.
    [one] Nella { voyage_line_name } resta { $cells } casella nave.
   *[other] Nella { voyage_line_name } restano { $cells } caselle nave.
}
voyage_sighted = { $count ->
    [0] Nessuna nave nei paraggi.
    [one] In { $cells } c’è una nave.
   *[other] { $cells } sono caselle nave.
}

voyage_won = Hai battuto l’ultimo ufficiale con ancora { $hull } di scafo: il viaggio è vinto.
voyage_lost = Lo scafo ha ceduto, e il viaggio finisce alla tappa { $stop }.
voyage_given_up = Fai rotta verso casa, e il viaggio finisce alla tappa { $stop }.
voyage_visit_hull = { $repaired ->
    [0] scafo perso { $lost }
   *[other] scafo perso { $lost }, riparato { $repaired }
}
voyage_account = Alla partenza avevi { $start } di scafo. I tiri in acqua ne hanno tolto { $lost }, e le riparazioni ne hanno restituito { $repaired }.
voyage_danger_opened = Pericolo { $danger } sbloccato
voyage_best = Nuovo record
voyage_best_line = Record: { $best }
voyage_result = { $won ->
    [yes] vinto con { $hull } di scafo
   *[no] perso alla tappa { $stop }
}
voyage_mark_assisted = con aiuti
voyage_mark_repeat = mari già solcati
voyage_record = { $voyages ->
    [0] Nove cacce, uno scafo
   *[other] { $wins ->
        [one] { $wins } viaggio vinto su { $voyages }
       *[other] { $wins } viaggi vinti su { $voyages }
    }
}
voyage_share = Battaglia navale, viaggio: { $result }

voyage_assisted = Ora questo viaggio conta come giocato con aiuti e non può valere un record.
voyage_advice_sail = La tappa { $number }, { $stop }, è la più conveniente, contando ciò che può seguirla.
voyage_advice_take = { $reward }: è il premio che dovrebbe farti risparmiare più scafo.
voyage_advice_shot = { $price ->
    [0] Spara in { $cell }: lì un tiro in acqua è gratis, e la probabilità è { $chance }.
   *[other] Spara in { $cell }: la probabilità è { $chance }, e nessun tiro è meno rischioso.
}
voyage_advice_store = Ora ogni tiro è un azzardo. Usa una risorsa: { $aim }. Alla sua portata ci sono circa { $cells } caselle nave.
voyage_aim_count = conteggio della { voyage_line_name }
voyage_tip = { $tip ->
    [harbour] Vinci nove cacce prima di esaurire lo scafo. Nessuno ti spara: solo i tuoi tiri in acqua costano scafo.
    [first_shot] Leggi la dottrina, che è sempre vera, e spara dove lascia più spazio. I centri sono gratis.
    [ring] Il numero indica i passi fino alla casella nave intatta più vicina. Quindi su quell’anello ce n’è una.
    [crossing] Due anelli si incrociano, e una nave lì li spiegherebbe entrambi. Prova un incrocio.
    [wound] Una nave colpita prosegue in orizzontale o in verticale: prova il lato con più spazio.
    [search] Non restano anelli. Spara dove la dottrina lascia più spazio: lì un tiro in acqua esclude di più.
    [reward] Una miglioria agisce in ogni caccia da qui in poi. Una riparazione aiuta una volta sola, ma subito.
    [route] Un’insidia rende la caccia più costosa, e frutta un bottino di risorse. Guarda avanti: non ogni tappa porta a tutte le altre.
   *[stores] I tiri in acqua di una risorsa non costano nulla: spendine una quando dovresti tirare a indovinare.
}
voyage_review_title = Analisi della tappa { $stop }
voyage_review_store = Con una risorsa non rischi scafo: { $aim }.
voyage_review_free = Un tiro in acqua in { $cell } era gratis, e la probabilità era { $chance }.
voyage_review_best = La probabilità in { $cell } era { $chance }: un tiro tra i più sicuri.
voyage_review_wasted = In { $cell } non poteva esserci nessuna nave. La probabilità in { $best_cell } era { $best }.
voyage_review_cheaper = La probabilità in { $cell } era { $chance }. In { $best_cell } era { $best }, e un tiro in acqua costava meno.
voyage_review_compared = La probabilità in { $cell } era { $chance }, e in { $best_cell } era { $best }.
voyage_review_cost = Questa caccia è costata { $lost } di scafo.
voyage_review_flawless = Ogni tiro era tra i più sicuri.
voyage_review_waste = Hai rischiato { $hull } di scafo in più rispetto ai tiri più sicuri.

voyage_rule_goal = Un viaggio è fatto di nove cacce in tre mari. Nessuno ti spara, ma ogni tiro in acqua costa 1 di scafo, e senza scafo il viaggio finisce. I centri sono gratis.
voyage_rule_range = Un tiro in acqua dice la distanza: i passi, lungo righe e colonne, fino alla casella nave intatta più vicina. Sull’anello a quella distanza c’è una nave, al suo interno nessuna.
voyage_rule_stops = Ogni tappa mostra la mappa, la flotta, i premi e la dottrina, che la flotta rispetta sempre. Un’insidia rende la tappa più difficile, e frutta un bottino di risorse.
voyage_rule_rewards = Dopo una vittoria scegli un premio: una riparazione, una miglioria permanente o delle risorse. Ogni risorsa si usa una volta, e i suoi tiri in acqua non costano e non dicono nulla.
voyage_rule_commands = Scrivi "sail N" o "take N" per scegliere, una casella per sparare, e "use STORE …" per spendere una risorsa. "chart" mostra che cosa ti aspetta, e "board" a che punto sei.

voyage_none_on_view = vale solo in un viaggio: "voyage" ne avvia o ne riprende uno
voyage_on_view = vale solo in battaglia, ed è in corso un viaggio: "new" avvia una battaglia e conserva il viaggio
voyage_sail_first = resta da scegliere la prossima tappa: "sail 1" sceglie la prima
voyage_hunt_first = c’è una caccia in corso: prima affonda la sua flotta
voyage_take_first = resta da scegliere un premio: "take 1" sceglie il primo
voyage_is_over = questo viaggio è finito: "voyage" ne avvia un altro
voyage_no_such_stop = { $stops ->
    [1] l’unica rotta possibile è "sail 1"
   *[other] quella tappa non esiste: scegli da 1 a { $stops }
}
voyage_no_such_reward = quel premio non esiste: scegli da 1 a { $rewards }
voyage_no_store = { $store ->
    [count] non hai un conteggio: le risorse arrivano come premi e bottini
   *[other] non hai { weapon.a }: le risorse arrivano come premi e bottini
}
voyage_not_a_store = { $input } non è una risorsa: scegli { $stores }
voyage_nothing_to_count = nella { voyage_line_name } non resta nulla da contare: scegli una linea con acque inesplorate
voyage_uncharted = da quel codice non si può tracciare un viaggio: provane un altro
voyage_elsewhere = quel viaggio è aperto in un’altra copia del programma: giocalo lì, o chiudi quella copia
voyage_no_such_danger = il pericolo { $danger } non esiste: scegli da 1 a { $most }
voyage_danger_locked = il pericolo { $danger } si sblocca vincendo con pericolo { $below }: il più alto sbloccato è { $open }
voyage_flagship_locked = la nave { $flagship } si ottiene con { $needs } stelle della campagna, e tu ne hai { $stars }
voyage_nothing_to_review = { $hunts ->
    [0] nessuna caccia di questo viaggio è ancora finita
   *[other] quella caccia non è finita: l’ultima da analizzare è la tappa { $hunts }
}
voyage_mistyped_code = { $input } non è il codice di un viaggio: un carattere è sbagliato, confrontalo con quello che hai ricevuto
voyage_not_a_code = { $input } non è né il codice di un viaggio, che ha { $length } tra lettere e cifre, né un’ammiraglia: quelle sono { $flagships }
