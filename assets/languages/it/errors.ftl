error_sentence = { $error }.
error_with_remedy = { $cause }: { $remedy }

error_no_such_mission = la missione { $number } non esiste: scegli da 1 a { $missions }
error_mission_locked = la missione { $number } è ancora bloccata: prima vinci la missione { $next }
error_hunt_to_come = la caccia del giorno { $date } deve ancora arrivare: la data di oggi è { $today }
error_no_hunt = il giorno { $date } non c’era nessuna caccia: la prima è del giorno { $first }
error_against_oneself = { $name } sei tu: indica il nome dell’altra persona
error_name_taken = un’altra persona si chiama già { $name }: scegli un altro nome, o cambia con "player"
error_name_reserved = { $name } non può essere un nome, perché "player" lo prenderebbe per un comando: scegline un altro
error_no_player = nessun giocatore si chiama { $name }: "player" li elenca
error_player_in_use = { $name } è un profilo iniziale, sta giocando o ha delle partite, quindi resta: "rename" cambia il tuo nome
error_preset_name = { name_of_preset } è una variante predefinita, e resta com’è: scegli un altro nome
error_not_nearby = sulla rete locale non c’è la partita { $number }: "join" le elenca
error_not_for_kde_remedy = va bene "init 10 fleet/4-3-2-1 alternate"
error_waited_long = l’altra parte non muove da { $seconds } s: usa ancora "wait", oppure "leave"
error_no_pattern = lo schema { $name } non esiste: "pattern list" li mostra
error_no_rule_set = la variante { $name } non esiste: "rules" le elenca
error_too_many_rule_sets = hai { $most } varianti, che è il limite: prima eliminane una
error_pattern_misfit = lo schema { $name } è fatto per { $rules } e non è adatto a questa partita: { $cause }
error_no_such_game = { $games ->
    [one] la partita { $number } non esiste: la cronologia ha { $games } partita
   *[other] la partita { $number } non esiste: la cronologia ha { $games } partite
}
error_no_such_shot = { $fired ->
    [one] il tiro { $number } non esiste: in quella partita hai fatto { $fired } tiro
   *[other] il tiro { $number } non esiste: in quella partita hai fatto { $fired } tiri
}
error_exists = { $path } esiste già: scegli un altro nome, o aggiungi "overwrite"
error_unwritable = impossibile scrivere { $path }: { $cause }
error_hunt_elsewhere = quella caccia è aperta in un’altra copia del gioco: finiscila lì, o chiudi quella copia
error_nothing_to_share = non c’è un risultato del genere da condividere: "daily" avvia la caccia di oggi
error_not_deploying = vale solo mentre schieri, e la battaglia è iniziata: spara con "shoot", o ricomincia con "new"
error_not_begun = vale solo in battaglia, che non è iniziata: schiera la flotta e usa "begin", oppure "quickStart"
error_game_hidden = vale per la tua partita, che non è sullo schermo: "back" ti ci riporta
error_fleets_hidden = le due flotte restano nascoste finché due persone condividono lo schermo: si vedranno alla fine
error_no_coaching = questa partita è iniziata senza aiuti né stime: "coach on" li consente prima che la prima flotta sia pronta
error_coaching_fixed = aiuti e stime si scelgono prima che la prima flotta sia pronta: per cambiare, ricomincia con "new"
error_not_at_one_screen = vale solo in una partita tra due persone: "versus NAME" ne avvia una
error_handicap_needs_two = il vantaggio è per due persone su un solo schermo: "versus NAME" avvia una partita così
error_handicap_fixed = il vantaggio si decide prima della battaglia: per cambiarlo, ricomincia con "new" o "rematch"
error_not_in_game = il vantaggio è per una delle due persone in gioco: indica { $one } o { $other }
error_not_an_aid = { $input } non fa parte di un vantaggio: scegli tra shot, range e marks, oppure solo off
error_curtain_hidden = si vedrebbe una flotta che è dietro il sipario: prima torna alla partita
error_nothing_to_peek_at = le tue navi ti sono nascoste soltanto in una battaglia su un solo schermo
error_no_curtain = non c’è nessun sipario da alzare: "begin" dice che la tua flotta è pronta
error_opponent_fixed = l’avversario non si cambia durante una battaglia: finiscila, o ricomincia con "new"
error_no_rematch_yet = c’è una battaglia in corso: prima finiscila, o ricomincia con "new"
error_player_fixed = il giocatore non si cambia mentre due persone hanno le flotte nascoste: finisci la partita, o lasciala con "new"
error_no_font = su questo sistema manca un carattere per la lingua { settings_language }: installane uno, come Noto Sans, e riavvia il gioco
error_no_network = in questa sessione non c’è la rete
error_not_connected = qui non è connessa nessuna partita in rete: usa "host" o "join", oppure "resume" per una salvata
error_nobody_yet = l’altra parte non c’è ancora: aspettala con "wait", o lascia con "leave"
error_fleet_sealed = la tua flotta è sigillata e non si può spostare: la battaglia inizia quando è pronta l’altra
error_their_move = tocca all’altra parte: aspetta la sua mossa
error_rival_away = l’altra parte è assente: rispondi quando torna, o lascia con "leave"
error_nothing_asked = nessuno aspetta una risposta
error_nothing_to_resume = non hai altre partite in sospeso, o le sta giocando un’altra copia del programma
error_own_invitation = questo è il tuo invito: mandalo a un amico
error_kde_has_no_coach = chi gioca con KDE non può accettare aiuti e stime, che quindi restano disattivati
error_too_much_chat = troppi messaggi in una volta: aspetta che siano consegnati
error_fleet_unknown = la vera flotta nemica non è mai stata mostrata, quindi quella partita non si può continuare
error_nothing_to_undo = non c’è niente da annullare: in questa partita nessuna nave è stata schierata o spostata
error_no_finished_game = non ci sono ancora partite concluse: giocane una fino in fondo, o importala con "import"
error_game_gone = quella partita non è nella tua cronologia: "history" elenca quelle che ci sono
error_nothing_to_drill = non è stata trovata nessuna posizione per l’esercizio: riprova
error_practising = questa è una partita di pratica: prima torna alla tua con "back"
error_not_practising = questa non è una partita di pratica: "review" apre un’analisi
error_nowhere_back = sei già nella tua partita: "back" esce da una pratica o da un’analisi
error_dropped_outside = la nave uscirebbe dalla griglia: posala più all’interno
